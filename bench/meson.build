speed = executable('speed', 'speed.c', dependencies: [oracle, glib], c_args: strict)
benchmark('solver against libdds', speed, timeout: 0, verbose: true)

agreement = executable('agreement', 'agreement.c', dependencies: [oracle, up_to['formats']], c_args: strict)
benchmark('agreement with libdds', agreement, args: '--positions=10000', timeout: 0, verbose: true)

match = executable('match', 'match.c', dependencies: up_to['formats'], c_args: strict)
benchmark('book against novice', match, args: ['book', 'novice', '20000'], verbose: true)

points = executable('points', 'points.c', dependencies: up_to['games'], c_args: strict)
benchmark('points against tricks', points, args: ['100', '1'], timeout: 0, verbose: true)

worth = executable('coach', 'coach.c', dependencies: up_to['formats'], c_args: strict)
benchmark('coach against a larger sample', worth, args: '10', timeout: 0, verbose: true)

source_folder = ['-DSOURCE_FOLDER="@0@"'.format(meson.project_source_root())]
latency = executable(
  'latency',
  'latency.c',
  dependencies: up_to['app'],
  c_args: strict + source_folder + ['-D_GNU_SOURCE'],
)
benchmark('how long the learner waits', latency, args: whist, timeout: 0, verbose: true)

ratings = executable('ratings', 'ratings.c', dependencies: up_to['app'], c_args: strict)
benchmark('ratings against a fallible player', ratings, args: meson.project_source_root(), timeout: 0, verbose: true)

soak = executable('soak', 'soak.c', dependencies: up_to['app'], c_args: strict + source_folder)
benchmark('whole games, for growth in memory', soak, args: '100', timeout: 0, verbose: true)

causes = executable('causes', 'causes.c', dependencies: up_to['mining'], c_args: strict)
benchmark('causes found in played endings', causes, args: '2000', timeout: 0, verbose: true)

reasons = executable('reasons', 'reasons.c', dependencies: up_to['wording'], c_args: strict)
benchmark('reasons with hidden hands', reasons, args: '20', timeout: 0, verbose: true)

practice = executable('practice', 'practice.c', dependencies: up_to['learner'], c_args: strict)
benchmark('fixed rules against practice', practice, args: [meson.project_source_root(), '200'], timeout: 0, verbose: true)

habits = executable('habits', 'habits.c', dependencies: scripted_player, c_args: strict)
benchmark('planted habits', habits, args: [meson.project_source_root(), '3'], timeout: 0, verbose: true)

sure = executable('sure', 'sure.c', dependencies: up_to['mining'], c_args: strict)
benchmark('sure tricks', sure, args: ['7', '2', '500'], timeout: 0, verbose: true)

dummy = executable('dummy', 'dummy.c', dependencies: up_to['games'], c_args: strict)
benchmark('what seeing the dummy is worth', dummy, args: '2000', timeout: 0, verbose: true)

solo = executable('solo', 'solo.c', dependencies: up_to['games'], c_args: strict)
benchmark('expert against book at Solo', solo, args: ['expert', 'book', '200'], timeout: 0, verbose: true)

executable('solo_verdicts', 'solo_verdicts.c', dependencies: up_to['formats'], c_args: strict)

solo_speed = executable('solo_speed', 'solo_speed.c', dependencies: up_to['games'], c_args: strict)
benchmark('solving deals of Solo', solo_speed, args: ['300', '1'], timeout: 0, verbose: true)
