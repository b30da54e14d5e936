/* What the rules measure, as shapes. They are built by the code that judges, so a drawn zone
 * cannot disagree with a ruling. */
#pragma once

#include "ballistics/lu-rings.h"
#include "draw/lu-scene.h"
#include "draw/lu-view.h"
#include "rules/lu-book.h"

/* His move circle, and within it the ground that he can really reach. */
void
lu_overlay_reach (LuScene *scene, const LuBook *book, const LuTable *table, const LuPiece *piece);

/* How far the middle of several pieces can go in the open, held to the pace of the slowest. */
void lu_overlay_body_circle (LuScene *scene,
                             const LuBook *book,
                             const LuTable *table,
                             GPtrArray *pieces);

/* The zone that its men must be in, and their count. */
void
lu_overlay_gun_zone (LuScene *scene, const LuBook *book, const LuTable *table, const LuPiece *gun);

char *lu_ring_dup_label (const LuRing *ring, LuUnit unit);

/* @rings are LuRing. */
void
lu_overlay_range_rings (LuScene *scene, const LuTable *table, const LuPiece *gun, GArray *rings);

/* The same rings, without their chances. */
void lu_overlay_ranges (LuScene *scene, const LuTable *table, const LuPiece *gun);

/* The bolt's path up to @time seconds, and the men whom it has felled by then. */
void lu_overlay_shot (LuScene *scene, const LuTable *table, const LuShot *shot, double time);

/* The time at which the bolt rests or leaves the field for good. */
double lu_shot_get_duration (const LuShot *shot, const LuTable *table);

/* The men whom a shot may well fell, and how many it fells on average. */
void lu_overlay_prediction (LuScene *scene,
                            const LuTable *table,
                            const LuPiece *gun,
                            LuVec target,
                            const LuPrediction *prediction);

/* The zone of each LuFight, with the men in it and their supports: this goes under the pieces. */
void lu_overlay_fight_zones (LuScene *scene, const LuTable *table, GPtrArray *fights);

/* Who would die in them, and who be taken: this goes over the pieces. */
void lu_overlay_fates (LuScene *scene, const LuTable *table, GPtrArray *fights);

/* Its arithmetic, beside it. */
void
lu_overlay_sum (LuScene *scene, const LuBook *book, const LuTable *table, const LuFight *fight);

/* Where the string is to be laid for a close call. */
void lu_overlay_question (LuScene *scene, const LuQuestion *question);

/* The men of the ruling's open close calls, and the string for the first question if it is one. */
void lu_overlay_close_calls (LuScene *scene, const LuTable *table, const LuRuling *ruling);

/* Near enough to click single men. FALSE if there are none. */
gboolean lu_view_close_in_on_men (LuView *view, const LuTable *table, GPtrArray *men);
gboolean lu_view_close_in_on_fights (LuView *view, const LuTable *table, GPtrArray *fights);

/* A measurement between two points. Where both are pieces, which may be NULL, it is taken from
 * their centres and gives the gap between their outlines too. */
void lu_overlay_ruler (LuScene *scene,
                       const LuTable *table,
                       const LuVec ends[2],
                       const LuPiece *const pieces[2]);
