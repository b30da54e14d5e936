#pragma once

#include "app/country/lu-country-controls.h"
#include "app/country/lu-country-tool.h"
#include "app/country/lu-grip.h"
#include "app/country/lu-pen.h"

/* It has a pen in hand, or a feature selected, or neither. */
struct _LuCountryTool
{
  LuTool parent_instance;

  LuPen pens[LU_N_FEATURE_KINDS];
  LuPen *pen;

  LuSketch *selected;
  gboolean dug_out;    /* it was chosen from under others, which a drag then leaves alone */
  gboolean just_built; /* so a drag on bare floor draws another of its kind */
  gboolean by_corners; /* its handles are its own corners */
  int corner;          /* that the keys act on, or -1 */

  LuGrip grip; /* being dragged */
  LuVec start;

  LuCountryControls *controls;
};

LuSnap lu_country_tool_get_snap (LuCountryTool *self);

/* Either may be NULL. Each puts down the other. */
void lu_country_tool_select (LuCountryTool *self, const char *name);
void lu_country_tool_take_pen (LuCountryTool *self, LuPen *pen);

/* These take their second argument. */
gboolean lu_country_tool_give (LuCountryTool *self, GString *order);
void lu_country_tool_build (LuCountryTool *self, LuSketch *sketch);

/* Builds what the pen has drawn. */
void lu_country_tool_finish (LuCountryTool *self);

/* lu-country-keys.c */
gboolean lu_country_tool_press (LuTool *tool, guint key);

/* lu-country-form.c */
/* What is selected, if the book lets cannon destroy it; or NULL. */
const LuFeature *lu_country_tool_find_works (LuCountryTool *self);
char *lu_country_tool_describe (LuTool *tool, GArray *offers);
void lu_country_tool_enter (LuCountryTool *self, LuCountryBlank blank, const char *text);
