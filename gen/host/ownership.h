/* The check that write_outputs makes on what is already on the disk. */
#ifndef HOST_OWNERSHIP_H
#define HOST_OWNERSHIP_H

#include "host/outputs.h"

/* Reports an error if writing the output would cost the user a file. */
void refuse_users_file(Job *job, Output output);

#endif
