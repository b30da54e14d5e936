/* The free Kriegsspiel with the War Office rules of 1896, KS-1 to KS-10. */
#pragma once

#include "rules/lu-book.h"

extern const LuBook lu_kriegsspiel;
