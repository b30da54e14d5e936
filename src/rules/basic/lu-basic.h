/* The basic rules with dice, BR-1 to BR-28. */
#pragma once

#include "rules/lu-book.h"

extern const LuBook lu_basic;
