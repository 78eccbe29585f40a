# Lowest first: each folder is a library that may use only those before it.
layers = {
  'base': ['random'],
  'cards': ['card', 'names'],
  'rules': ['deal', 'play', 'score', 'seating'],
  'solver': [],
  'text': [
    'csv', 'did_you_mean', 'input_fault', 'line_reader', 'new_file', 'prose', 'render_notation',
    'typed_cards',
  ],
  'scene': ['command', 'presentation', 'scene'],
  'knowledge': ['hand_fact', 'layout_sampler', 'ordered_deal', 'view'],
  'sure': ['sure_search', 'sure_table', 'unseen_cards'],
  'findings': ['finding'],
  'odds': ['combination', 'suit_lines', 'suit_plan', 'suit_search', 'suit_telling'],
  'book': [
    'advice', 'book', 'book_card_to_lead', 'book_counting', 'book_follow', 'book_lead',
    'book_lead_safest', 'book_lead_trumps', 'book_ruff_or_discard', 'book_table_of_leads',
    'book_timing',
  ],
  'contracts': ['contract_book', 'hand_worth', 'misere_book'],
  'players': [
    'book_playout', 'book_with_dummy', 'book_with_stranger', 'book_without_partner', 'card_traits',
    'expected_tricks', 'expert', 'ladder', 'levels', 'likely_layouts', 'novice', 'perfect_play',
    'stakes', 'styles',
  ],
  'games': [
    'all_games', 'crazy', 'crazy_player', 'drive', 'drive_room', 'four_handed', 'game', 'series',
    'solo', 'solo_call_coach', 'solo_callers', 'solo_calls', 'solo_prospects', 'two_handed',
    'two_handed_player', 'two_handed_trials',
  ],
  'playouts': [
    'certainty', 'idle_card', 'oddness', 'playout', 'suit_run',
  ],
  'causes': [
    'causes_in_cards_kept', 'causes_in_cards_spent', 'causes_in_first_trick', 'causes_in_misere',
    'causes_in_missed_chances', 'causes_in_the_lead', 'causes_in_their_cards', 'contrast',
    'explanation', 'footing', 'forced_gifts', 'gains_in_a_trick', 'swing', 'telling',
    'tests_of_causes',
  ],
  'themes': [
    'endplay_themes', 'honest_theme', 'puzzle_difficulty', 'refusal_themes', 'solution',
    'solution_turn', 'suit_themes', 'theme_proof', 'trump_themes',
  ],
  'inference': ['card_meaning', 'clues', 'hand_summary', 'inference', 'reading'],
  'problems': [
    'clues_needed', 'moving_cards', 'problem', 'problem_theme', 'risk', 'sure_explanation',
    'sure_telling',
  ],
  'coach': [
    'cause_topic', 'comparison', 'find_reason', 'game_at_stake', 'grade', 'judgement', 'misleading',
    'reason', 'reasons_by_supposing', 'reasons_for_following', 'reasons_for_leading',
    'reasons_for_misere', 'reasons_for_renouncing', 'reasons_for_uneven_sides', 'telling',
  ],
  'analysis': [
    'deal_review', 'doubts', 'effect_on_trick', 'habit', 'moment', 'plan',
  ],
  'drills': [
    'card_by_counting', 'drill_deal', 'inference_question', 'memory_question', 'odds_question',
  ],
  'wording': [
    'advice_sentences', 'call_sentences', 'card_sentences', 'cause_sentences', 'coach_sentences',
    'contract_cause_sentences', 'contract_sentences', 'gain_sentences', 'game_sentences',
    'inference_sentences', 'memory_sentences', 'odds_sentences', 'odds_table', 'problem_sentences',
    'sentence', 'series_sentences', 'topic_titles', 'verdict_sentences', 'view_cause_sentences',
  ],
  'content': ['deal_hidden_hands', 'document', 'expert_line', 'free_play_paths', 'judge'],
  'formats': [
    'clashing_facts', 'evidence_json', 'file_kind', 'hidden_hands', 'memory_answer',
    'position_callbacks', 'position_line', 'remembered_deal', 'rule_sheet', 'saved_game',
    'suit_holdings', 'terms_of_play', 'view_line',
  ],
  'settings': ['settings', 'settings_file'],
  'xml': [
    'element', 'read_document', 'read_exercise', 'read_line', 'read_quiz', 'schema', 'syntax',
    'write_exercise',
  ],
  'pbn': ['game_tags', 'play_section', 'read', 'write'],
  'deal_files': ['deal_queue', 'position_file', 'puzzle_from_deal'],
  'library': [
    'course_folder', 'file_cache', 'file_catalogue', 'find_files', 'glossary', 'library',
    'puzzle_index',
  ],
  'progress': [
    'attempt_log', 'copy_in_memory', 'export_import', 'fsrs', 'game_results', 'glicko',
    'lesson_results', 'migrations', 'rating', 'review_schedule', 'salvage', 'saved_work', 'sql',
    'store',
  ],
  'learner': [
    'coach_at_level', 'learner', 'next_lesson', 'practice_cases', 'practice_position',
    'principle_moment', 'vocabulary', 'weaknesses',
  ],
  'activity_base': [
    'activity', 'choice_page', 'file_name_page', 'message_page', 'next_step',
  ],
  'table': [
    'ask_choice', 'ask_memory', 'explore', 'narrate', 'read_table', 'supposed_layout', 'table',
  ],
  'steps': [
    'branch_tour', 'call_drill', 'dealt_exercise', 'drill', 'exercise', 'exercise_words',
    'jump_to_branch', 'odds_drill', 'practice', 'puzzle_picker', 'questions_in_line', 'quiz',
    'quiz_drill', 'rated_puzzle', 'start_step', 'step_run', 'step_sequence',
  ],
  'course': [
    'lesson', 'lesson_recap', 'mark_book', 'placement_test', 'practice_session',
  ],
  'activities': [
    'coached_calls', 'coached_deal', 'game_notes', 'last_deal', 'progress_report', 'puzzle_series',
    'puzzles_from_games', 'rehearsal', 'retry_deal', 'review_deal', 'review_summary',
    'series_report', 'weigh_turn', 'whole_game',
  ],
  'real_deals': ['analysis_board', 'board_tasks', 'choose_board', 'enter_deal', 'save_page'],
  'author': [
    'check_exercise', 'check_expert_line', 'check_files', 'check_names_and_text', 'check_report',
    'check_step', 'record_expert_line', 'starter_file', 'watch_file', 'write_recording',
  ],
  'homework': ['pack_file', 'shelf'],
  'menus': [
    'course', 'drills', 'games', 'glossary', 'home', 'homework', 'menu', 'open_next_step',
    'puzzles', 'settings',
  ],
  'app': ['activity_stack'],
  'classroom': ['class_text', 'gradebook'],
  'paper': ['class_page', 'deal_sheet', 'diagram', 'html', 'line_in_print', 'score_card', 'sheet'],
  'mining': [
    'candidates', 'duplicates', 'find_problem', 'miner', 'one_card_problem', 'problem_filter',
    'puzzle_filter', 'write_mined',
  ],
  'ui/web': ['command_json', 'prose_json', 'scene_json', 'table_json'],
  'server': [
    'attendance', microhttpd.found() ? 'listener' : 'listener_missing', 'live_class',
    'network_addresses', 'page_files', 'pupil', 'report_json', 'request', 'roster', 'secret', 'site',
    'visit', 'wrong_tries',
  ],
  'ui/plain': ['plain'],
  'ui/screen': [
    'canvas', 'command_thread', 'draw_cards', 'draw_chart', 'draw_hands', 'draw_menu', 'draw_pack',
    'draw_scene', 'draw_step', 'draw_table', 'keys', 'screen', 'selection', 'terminal', 'word_wrap',
  ],
  'cli': [
    'advise', 'analyse', 'check', 'class', 'convert', 'course', 'deal', 'drill', 'explain',
    'export_import', 'file_paths', 'home_screen', 'learn', 'line_filter', 'list', 'mine', 'new',
    'number_options', 'odds', 'play', 'position_input', 'practice', 'progress_bar', 'puzzle',
    'record', 'review', 'series_options', 'serving', 'settings', 'sheet', 'solve', 'stats',
    'subcommand', 'subcommand_table', 'tutor_setup', 'web',
  ],
}
first_to_need = {
  'text': [glib, maths],
  'formats': [jansson],
  'xml': [libxml],
  'progress': [sqlite],
  'homework': [libarchive],
  'server': [microhttpd],
  'ui/screen': [ncurses],
}

# By folder, that library with all those before it.
up_to = {}
layer_order = []
below = declare_dependency(include_directories: include_directories('.'))
foreach folder, names : layers
  needs = [below] + first_to_need.get(folder, [])
  sources = []
  foreach name : names
    sources += files(folder / name + '.c')
  endforeach
  if folder == 'solver'
    subdir('solver')
    below = solver
  elif sources.length() > 0
    archive = static_library(folder.underscorify(), sources, dependencies: needs, c_args: strict)
    below = declare_dependency(link_with: archive, dependencies: needs)
  endif
  up_to += {folder: below}
  layer_order += folder
endforeach

up_to_prefix = '.'
foreach part : get_option('bindir').split('/')
  up_to_prefix = up_to_prefix / '..'
endforeach
config = configuration_data()
config.set_quoted('WHIST_VERSION', meson.project_version())
config.set_quoted('WHIST_SOURCE_DIR', meson.project_source_root())
config.set_quoted('WHIST_BINDIR', get_option('prefix') / get_option('bindir'))
config.set_quoted('WHIST_DATA_FROM_BINDIR', up_to_prefix / get_option('datadir') / 'whist')
configure_file(output: 'config.h', configuration: config)
