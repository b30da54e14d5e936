/* The orders that mean the same under every book. A book may wrap one to add its own faults. */
#pragma once

#include "rules/lu-hearing.h"

extern const LuJudgeFunc lu_common_judges[LU_N_ORDER_TYPES];

gboolean
lu_read_number (const char *text, LuNumberKind kind, LuUnit unit, double *value, GError **error);

/* Degrees clockwise; NULL @text is none. */
gboolean lu_read_angle (const char *text, LuHeading *angle, GError **error);

/* Whether a log can hold it. */
gboolean lu_point_check (LuPoint point, GError **error);

gboolean lu_judge_begin (LuHearing *hearing, GError **error);

/* lu-catch-up.c and lu-roll-call.c: the umpire has fallen behind. */
gboolean lu_judge_catch_up (LuHearing *hearing, GError **error);
gboolean lu_judge_stale (LuHearing *hearing, GError **error);
gboolean lu_judge_roll_call (LuHearing *hearing, GError **error);

/* lu-spring-gun.c. The gun swings to face @at, which may be nowhere. */
LuEvent lu_shot_event_new (const LuPiece *gun, LuPoint at);

/* Makes the @event of a "fire" order, and returns the men whom the bolt knocks down. A simulated
 * bolt is laid on a man at the point, or if it @drops, to come to rest there. */
GPtrArray *lu_hearing_shoot (LuHearing *hearing,
                             const LuPiece *gun,
                             gboolean drops,
                             LuEvent *event,
                             GError **error);

/* An LuSuitsFunc: a mirrored, armed man of @gun's side. */
gboolean lu_suits_gunner (const LuPiece *piece, gconstpointer gun);

/* lu-photographs.c */
gboolean lu_judge_photo (LuHearing *hearing, GError **error);
gboolean lu_judge_underlay (LuHearing *hearing, GError **error);
gboolean lu_judge_cards (LuHearing *hearing, GError **error);

/* lu-landscape.c */
gboolean lu_judge_floor (LuHearing *hearing, GError **error);
gboolean lu_judge_feature (LuHearing *hearing, GError **error);
gboolean lu_judge_alter (LuHearing *hearing, GError **error);
gboolean lu_judge_clear (LuHearing *hearing, GError **error);

/* lu-bodies.c: who belongs with whom. */
gboolean lu_judge_body (LuHearing *hearing, GError **error);
gboolean lu_judge_command (LuHearing *hearing, GError **error);

/* Makes @pieces, which are of one side, part of the body that the order names. */
gboolean lu_hearing_embody (LuHearing *hearing, GPtrArray *pieces, GError **error);

/* lu-muster.c: pieces enter the mirror, leave it, or are mended in it. */
gboolean lu_judge_put (LuHearing *hearing, GError **error);
gboolean lu_judge_place (LuHearing *hearing, GError **error);
gboolean lu_judge_lift (LuHearing *hearing, GError **error);
gboolean lu_judge_correct (LuHearing *hearing, GError **error);
