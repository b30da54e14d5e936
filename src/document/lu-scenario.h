/* A scenario is a file of orders that lays out a country and puts down the men. Some are built
 * in, and one of those may have an example: the orders of a whole battle fought from it. */
#pragma once

#include "battle/lu-umpire.h"

/* The book that it names, or else the default: playing it will tell of anything wrong. */
const LuBook *lu_scenario_find_book (const char *name);

/* Gives a new @battle the orders of a built-in scenario, or else of the file @name. From a battle
 * log it takes the rules' numbers and all that was entered before the first move. */
gboolean lu_scenario_play (LuBattle *battle, const char *name, gint64 time, GError **error);

/* Fights out the example on a battle that has just been given the scenario @name. */
gboolean lu_scenario_play_example (LuBattle *battle, const char *name, gint64 time, GError **error);

/* The orders that lay out the table as it is, with the pieces that are on the field, and take the
 * battle up at its present move. @summary is a line for the list of scenarios; it or @title may be
 * empty. */
char *
lu_scenario_write (const LuBattle *battle, const char *title, const char *summary, GError **error);

/* A file that is already there fails with G_FILE_ERROR_EXIST, unless it is to be replaced. */
gboolean lu_scenario_save (const char *text, const char *path, gboolean replace, GError **error);

/* Copies a Kriegsspiel's scanned map, if it has one, between a scenario's folder and a log's. */
gboolean
lu_scenario_carry_map (const LuBattle *battle, const char *from, const char *to, GError **error);
