/* The butts: a table with one gun, and whatever a test puts up in front of it. In inches. */
#pragma once

#include "ballistics/lu-gunnery.h"

/* The gun faces up the field with its muzzle at the origin, so a Y is also a range (LW-1). */
LuTable *lu_butts_new (void);

void lu_butts_set (LuTable *table, const char *number, double value);

/* These return the piece's id. Men are Blue and face the gun. */
guint lu_butts_put (LuTable *table, LuKind kind, LuSide side, LuVec at, int degrees);
guint lu_butts_put_man (LuTable *table, double x, double y);
void lu_butts_put_row (LuTable *table, LuVec first, LuVec step, guint n_men);

void lu_butts_change (LuTable *table, guint id, LuState state);
void lu_butts_place (LuTable *table, guint id, LuPoint at);

void lu_butts_build_outline (LuTable *table,
                             LuFeatureKind kind,
                             const LuVec *points,
                             guint n_points,
                             double width,
                             double height);

/* An area by its corners or a line by its ends, of the standard width. A tree stands at the first.
 */
void lu_butts_build (LuTable *table, LuFeatureKind kind, LuVec a, LuVec b, double height);

LuGunnery *lu_butts_dup_gunnery (const LuTable *table);

/* One shot with no scatter. */
LuShot *lu_butts_fire (const LuTable *table, double x, double y);

double lu_butts_measure_down (const LuTable *table, double x, double y, guint n_shots);

const LuBoltPoint *lu_shot_get_point (const LuShot *shot, guint index);
const LuBoltPoint *lu_shot_get_rest (const LuShot *shot);
const LuBoltPoint *lu_shot_get_first_impact (const LuShot *shot);

/* The first point at or after @time. */
const LuBoltPoint *lu_shot_get_point_at (const LuShot *shot, double time);

/* The ids of the dead in order of time, as "1 2". The text is interned. */
const char *lu_shot_list_dead (const LuShot *shot);

#define LU_BUTTS_GRAVITY 386.09
#define LU_BUTTS_BOLT_RADIUS 0.11
