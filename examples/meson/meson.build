project('game', 'c', meson_version: '>=0.58')

runtime = dependency('layerc')

# The program runs during the build, so a cross build takes it from the build machine.
# pkg-config escapes the spaces in its path.
path = dependency('layerc', native: true).get_variable('layerc')
layerc = find_program(path.replace('\\ ', ' '), native: true)

rules = custom_target('rules',
  input: 'game.layers',
  output: ['game.h', 'game.c'],
  depfile: 'game.d',
  command: [layerc, 'build', '@INPUT@', '-o', '@OUTDIR@', '--depfile', '@DEPFILE@',
            '--keep-unchanged'])

executable('game', 'main.c', rules, dependencies: runtime)
