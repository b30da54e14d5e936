/* Guns and floors, as both programs find them, tell of them and give them to a battle. */
#pragma once

#include "document/lu-presets.h"
#include "model/lu-table.h"

/* A built-in one by its id, or else the file @name. */
LuProfile *lu_armoury_find (const char *name, GError **error);

/* The one order that gives a battle @profile, numbers and all, so its log needs no other file. */
char *lu_armoury_dup_order (const LuProfile *profile);

/* "48% (38 to 58)". */
char *lu_armoury_tell_chance (LuEstimate chance);

/* How far a gun of the user's is to be trusted, in a sentence. */
char *lu_armoury_tell_basis (const LuProfile *profile, LuUnit unit);

/* Real hits against predicted ones, and whether they are at odds, in two or three. */
char *lu_armoury_tell_comparison (const LuComparison *comparison);
