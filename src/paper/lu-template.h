/* An overlay to lay on the floor, before it is cut into sheets. All is in inches. */
#pragma once

#include "draw/lu-scene.h"
#include "rules/lu-book.h"

typedef enum
{
  LU_CUT_WHOLE,
  LU_CUT_FAN,
  LU_CUT_STRIP,
} LuCutKind;

extern const char *const lu_cut_words[];

#define LU_LEAST_FAN 5
#define LU_MOST_FAN 180

typedef struct
{
  LuCutKind kind;
  int angle; /* of a fan, in degrees */
} LuCut;

typedef struct
{
  char *title;
  LuUnit unit;
  LuScene *scene;
  GPtrArray *shape; /* anticlockwise rings; only what they cover is printed */
  LuVec low, high;  /* their bounds */
} LuTemplate;

/* The zone round a piece of @kind, or about a point if that is LU_NOT_GIVEN. */
LuTemplate *lu_template_new_zone (const LuBook *book, const LuTable *table, int kind, LuCut cut);

/* The move of that arm; or of both, and of any special troops that have their own. */
LuTemplate *lu_template_new_moves (const LuBook *book, const LuTable *table, int kind, LuCut cut);

LuTemplate *lu_template_new_ranges (const LuTable *table, LuCut cut);

/* Whether it is rings so wide that a fan or a strip of them is of use. */
gboolean lu_pattern_can_be_cut (const LuPattern *pattern);

/* One that cannot be cut is whole. */
LuTemplate *lu_template_new_pattern (const LuTable *table, const LuPattern *pattern, LuCut cut);

/* The part of @scene from @low to @high; a fan or a strip runs from its middle towards Blue.
 * With no @name, its title says where it lies. */
LuTemplate *lu_template_new_region (const LuTable *table,
                                    const LuScene *scene,
                                    const char *name,
                                    LuVec low,
                                    LuVec high,
                                    LuCut cut);

void lu_template_free (LuTemplate *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuTemplate, lu_template_free)
