tests_include = include_directories('.')
oracle = declare_dependency(
  link_with: static_library(
    'oracle',
    files('support/oracle.c', 'support/positions.c'),
    include_directories: tests_include,
    dependencies: [solver, libdds],
  ),
  include_directories: tests_include,
  dependencies: [solver, libdds],
)

scripted_player = declare_dependency(
  link_with: static_library(
    'scripted_player',
    'support/scripted_player.c',
    include_directories: tests_include,
    dependencies: up_to['app'],
  ),
  include_directories: tests_include,
  dependencies: up_to['app'],
)

support_needs = [up_to['ui/screen'], scripted_player, oracle, cmocka, vterm, cc.find_library('util', required: false)]
support = declare_dependency(
  link_with: static_library(
    'support',
    files(
      'support/answers.c',
      'support/check.c',
      'support/tutor.c',
      'support/minimax.c',
      'support/shell.c',
      'support/site_client.c',
      'support/sure_by_layouts.c',
      'support/terminal.c',
    ),
    c_args: '-DSOURCE_FOLDER="@0@"'.format(meson.project_source_root()),
    dependencies: support_needs,
  ),
  dependencies: support_needs,
)

test_environment = {
  'WHIST': whist.full_path(),
  'XDG_CACHE_HOME': meson.current_build_dir() / 'cache',
  'WHIST_BUILD': meson.project_build_root(),
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'UBSAN_OPTIONS': 'halt_on_error=1:abort_on_error=1:print_stacktrace=1',
  'ASAN_OPTIONS': 'abort_on_error=1',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(
    meson.current_source_dir() / 'support' / 'leaks.supp',
  ),
  'TSAN_OPTIONS': 'halt_on_error=1',
}

foreach folder, names : {
  'rules': ['deal', 'play', 'score'],
  'solver': ['pool', 'sides', 'solver'],
  'text': ['notation', 'typed_cards'],
  'knowledge': ['ordered_deal', 'sampling'],
  'sure': ['sure'],
  'odds': ['odds'],
  'book': ['book'],
  'players': ['expert', 'players'],
  'games': ['dummy', 'games', 'series', 'solo_calls'],
  'causes': ['causes', 'contract_causes', 'evidence'],
  'themes': ['themes'],
  'inference': ['card_meaning'],
  'problems': ['problems'],
  'coach': ['coach', 'contracts'],
  'analysis': ['review'],
  'drills': ['drills'],
  'wording': ['sentences'],
  'content': ['expert_line'],
  'formats': ['lines'],
  'settings': ['settings'],
  'xml': ['read_document'],
  'pbn': ['pbn'],
  'library': ['file_cache', 'shipped_lessons', 'shipped_problems', 'shipped_puzzles'],
  'progress': ['migrations', 'store'],
  'learner': ['learner', 'practice'],
  'steps': ['branches', 'exercise', 'fairness', 'hidden_hands'],
  'course': ['earned_progress', 'lesson'],
  'activities': ['game', 'ladder', 'puzzles', 'rehearsal'],
  'app': ['commands'],
  'author': ['check'],
  'mining': ['miner'],
  'server': ['guards', 'lessons_as_json', 'visit'],
  'ui/screen': ['screen', 'table'],
  'cli': ['cli', 'keeping', 'reading', 'real_deals', 'relatives', 'teaching'],
}
  foreach name : names
    program = executable('test_' + name, folder / 'test_' + name + '.c', dependencies: support)
    test(
      name,
      program,
      suite: folder.underscorify(),
      env: test_environment,
      depends: [whist, descriptions],
      priority: name == 'shipped_lessons' ? 1 : 0,
      timeout: name == 'shipped_lessons' ? 1800 : 900,
    )
  endforeach
endforeach

foreach name, library : fuzz_libraries
  test(
    name,
    executable('replay_' + name, 'support/replay.c', link_whole: library, dependencies: [fuzz, support]),
    args: meson.project_source_root() / 'fuzz' / 'inputs' / name,
    suite: 'fuzz',
    env: test_environment,
    timeout: 900,
  )
endforeach

executable('picture', '../tools/picture.c', dependencies: support, build_by_default: false)

# The files that name what macOS lacks must still compile without it.
static_library(
  'like_macos',
  files('../src/author/watch_file.c', '../src/library/file_catalogue.c', '../src/library/find_files.c'),
  files('../src/ui/screen/keys.c', '../src/ui/screen/terminal.c'),
  c_args: ['-include', meson.current_source_dir() / 'support' / 'like_macos.h'],
  dependencies: up_to['ui/screen'],
)

# What is built where libmicrohttpd is missing must compile here too.
static_library('without_web', '../src/server/listener_missing.c', dependencies: up_to['ui/web'], c_args: strict)
