describe = executable(
  'describe',
  files('completions.c', 'describe.c', 'manual.c'),
  dependencies: up_to['cli'],
  c_args: strict,
)

datadir = get_option('datadir')
descriptions = []
foreach kind, place : {
  'man': ['whist.1', get_option('mandir') / 'man1'],
  'bash': ['whist', datadir / 'bash-completion' / 'completions'],
  'zsh': ['_whist', datadir / 'zsh' / 'site-functions'],
  'fish': ['whist.fish', datadir / 'fish' / 'vendor_completions.d'],
}
  descriptions += custom_target(
    kind,
    command: [describe, kind],
    output: place[0],
    capture: true,
    install: true,
    install_dir: place[1],
  )
endforeach
