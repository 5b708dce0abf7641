/* Ctrl-C and its kin, while files are being written. */
#pragma once

#include "base/context.h"

/* From now on such a signal only cancels the run, so that there is time to tidy up. */
void interrupts_hold(Context *context);

/* Lets a signal that came meanwhile do what it would have done. */
void interrupts_release(void);
