/* An input is up to three parts: TagManager.asset, the physics settings, and a rule file. Few
 * mutations of 256 digits are symmetric, so settings that begin with '=' are instead the bits of a
 * triangle, from which a sound file is made. */
#ifndef UNITY_FUZZ_PROJECT_H
#define UNITY_FUZZ_PROJECT_H

#include "sandbox.h"

/* The project is the folder "p", and the rule file "rules". */
void open_unity_project(Sandbox *sandbox, Text input);

#endif
