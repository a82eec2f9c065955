/* Writes several files so that either all of them change or none does, and never over a file that
 * layerc did not write. */
#ifndef HOST_OUTPUTS_H
#define HOST_OUTPUTS_H

#include "host/ownership.h"

/* Makes the folders that the paths need. On failure it reports an error, and leaves every file
 * and folder as it was. It writes nothing for a job that has already failed. */
bool write_outputs(Job *job, const Output *outputs, size_t count);

/* Whether the file already holds exactly these contents. A failure to read it is reported. */
bool output_is_current(Job *job, Output output);

#endif
