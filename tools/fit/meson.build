foreach name : ['collect', 'train']
  executable(
    name,
    name + '.c',
    dependencies: [solver, glib, maths],
    c_args: strict + cc.get_supported_arguments('-march=native', '-fno-math-errno'),
    build_by_default: false,
  )
endforeach
executable(
  'styles',
  'styles.c',
  dependencies: up_to['formats'],
  c_args: strict,
  build_by_default: false,
)
