/* The country tool's two rows: the kinds to draw, and the name and sizes of what is in hand.
 *
 * "pressed" (guint key): a button was pressed, which does what that key does.
 * "entered" (guint field, const char *text): a field has been given a new text. */
#pragma once

#include "model/lu-country.h"

#include <gtk/gtk.h>

typedef enum
{
  LU_BLANK_NAME,
  LU_BLANK_X,
  LU_BLANK_Y,
  LU_BLANK_BREADTH, /* of an area or the floor, as is the depth */
  LU_BLANK_DEPTH,
  LU_BLANK_LENGTH,
  LU_BLANK_WIDTH, /* of a line or a trunk */
  LU_BLANK_HEIGHT,
} LuCountryBlank;

#define LU_N_BLANKS 8

typedef struct
{
  int kind;                       /* being drawn, or -1 */
  const char *name, *placeholder; /* the name is NULL for the floor */
  LuUnit unit;
  double sizes[LU_N_BLANKS]; /* inches; NAN is not shown */
  gboolean can_trace, freehand;
  gboolean can_finish;
  gboolean can_reshape, by_corners;
  gboolean can_fortify, heavy;
  gboolean can_stack, can_delete;
} LuCountryForm;

#define LU_TYPE_COUNTRY_CONTROLS (lu_country_controls_get_type ())

G_DECLARE_FINAL_TYPE (LuCountryControls, lu_country_controls, LU, COUNTRY_CONTROLS, GtkBox)

void lu_country_controls_show (LuCountryControls *self, const LuCountryForm *form);

/* The first field from @blank on that is shown. */
void lu_country_controls_focus (LuCountryControls *self, LuCountryBlank blank);
