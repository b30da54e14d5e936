/* A scenario is a file of orders that lays out a country and puts down the men. Some are built
 * in, and one of those may have an example: the orders of a whole battle fought from it. */
#pragma once

#include "battle/lu-umpire.h"

/* The names of the built-in scenarios. */
GStrv lu_scenario_list (void);

/* For people, in their language. */
const char *lu_scenario_get_title (const char *name);

/* Gives a new @battle the orders of a built-in scenario, or else of the file @name. From a battle
 * log it takes the rules' numbers and all that was entered before the first move. */
gboolean lu_scenario_play (LuBattle *battle, const char *name, gint64 time, GError **error);

/* Fights out the example on a battle that has just been given the scenario @name. */
gboolean lu_scenario_play_example (LuBattle *battle, const char *name, gint64 time, GError **error);
