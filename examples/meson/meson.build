project('game', 'c', meson_version: '>=0.58')

# The program runs during the build, so a cross build takes it from the build machine.
runtime = dependency('layerc')
layerc = find_program(dependency('layerc', native: true).get_variable('layerc'), native: true)

rules = custom_target('rules',
  input: 'game.layers',
  output: ['game.h', 'game.c'],
  depfile: 'game.d',
  command: [layerc, 'build', '@INPUT@', '-o', '@OUTDIR@', '--depfile', '@DEPFILE@',
            '--keep-unchanged'])

executable('game', 'main.c', rules, dependencies: runtime)
