/* A C# class with a constant for each layer and a LayerMask for each set. */
#ifndef EXCHANGE_UNITY_SCRIPT_H
#define EXCHANGE_UNITY_SCRIPT_H

#include "host/outputs.h"
#include "model/model.h"

/* The class is named after the file. Every layer's number must be below 32. Reports an
 * error if the path holds a file that someone else wrote. */
Output render_script(Job *job, const Model *model, const char *path);

#endif
