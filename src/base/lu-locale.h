/* The user's language and customs. Nothing that is stored depends on them. */
#pragma once

#include "base/lu-base.h"

/* Call it first of all. $LU_LOCALEDIR names the translations of a program that is not installed. */
void lu_locale_set_up (void);
