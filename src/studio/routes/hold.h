/* Holds a mutex until the end of the block. */
#pragma once

#include <glib.h>

#define HOLD(mutex) G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(mutex)
