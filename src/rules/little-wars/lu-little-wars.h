/* H. G. Wells's Little Wars (1913). */
#pragma once

#include "rules/lu-book.h"

extern const LuBook lu_little_wars;
