speed = executable('speed', 'speed.c', dependencies: [oracle, glib], c_args: strict)
benchmark('solver against libdds', speed, timeout: 0, verbose: true)

agreement = executable('agreement', 'agreement.c', dependencies: [oracle, glib], c_args: strict)
benchmark('agreement with libdds', agreement, args: '--positions=10000', timeout: 0, verbose: true)
