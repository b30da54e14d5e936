/* A Kriegsspiel's bodies on the map. No body is drawn too small to see, so these take the @scale,
 * in pixels to the inch. */

#pragma once

#include "draw/lu-scene.h"
#include "rules/lu-book.h"

/* The bodies with their routes, fire and labels; in a view, the contacts too. A body's label has
 * its index as its one id. */
void lu_scene_add_exercise (LuScene *self, const LuTable *table, double scale);

/* The country, and then those. @terse labels, for a small map, leave out the strengths. */
LuScene *lu_scene_new_for_exercise (const LuTable *table, double scale, gboolean terse);

/* Its shape alone, @grow pixels larger all round. */
void lu_scene_add_block (LuScene *self, LuInk ink, const LuBody *body, double scale, double grow);

/* The body whose shape is nearest to @at, within @reach inches; or NULL. */
const LuBody *lu_table_find_block (const LuTable *table, LuVec at, double reach, double scale);

/* How far it can march in this move, and how far its fire tells. */
void
lu_overlay_march (LuScene *scene, const LuBook *book, const LuTable *table, const LuBody *body);

/* What an order would make of the bodies: ghosts, with their routes and times of arrival. */
void lu_overlay_bodies (LuScene *scene,
                        const LuBook *book,
                        const LuTable *table,
                        const LuRuling *ruling,
                        double scale);

/* Two corners of the ground round all the troops that are drawn of any of @tables, which ends with
 * NULL. */
void lu_tables_find_troops (const LuTable *const *tables, LuVec bounds[2]);
