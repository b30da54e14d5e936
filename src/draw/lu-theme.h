/* A scene says what each shape is; a theme says how that looks. */
#pragma once

#include "base/lu-base.h"

/* Where there are two, they are in the order of LuSide. */
typedef enum
{
  LU_INK_FLOOR,
  LU_INK_GRID,
  LU_INK_TICK,
  LU_INK_RED_LINE,
  LU_INK_BLUE_LINE,
  LU_INK_HILL,
  LU_INK_WATER,
  LU_INK_FORD,
  LU_INK_BRIDGE,
  LU_INK_WOOD,
  LU_INK_TREE,
  LU_INK_VILLAGE,
  LU_INK_ROAD,
  LU_INK_TRENCH,
  LU_INK_WALL,
  LU_INK_HOUSE,
  LU_INK_HEAVY_WORKS, /* a second, thicker edge */
  LU_INK_RUIN,
  LU_INK_RUBBLE,
  LU_INK_SHADOW,
  LU_INK_PLACE_NAME,
  LU_INK_SCALE_TEXT,

  LU_INK_RED,
  LU_INK_BLUE,
  LU_INK_RED_UNARMED,
  LU_INK_BLUE_UNARMED,
  LU_INK_RED_TAG,
  LU_INK_BLUE_TAG,
  LU_INK_RED_TRACK,
  LU_INK_BLUE_TRACK,
  LU_INK_RED_ARROW,
  LU_INK_BLUE_ARROW,
  LU_INK_RED_RETREAT,
  LU_INK_BLUE_RETREAT,
  LU_INK_RED_VOLLEY,
  LU_INK_BLUE_VOLLEY,
  LU_INK_SHOT,

  LU_INK_SELECTED,
  LU_INK_BOX,
  LU_INK_MOVE_CIRCLE,
  LU_INK_REACH,
  LU_INK_STRING,
  LU_INK_FAULT,
  LU_INK_ZONE,
  LU_INK_ZONE_EDGE,
  LU_INK_CREW,
  LU_INK_RING,
  LU_INK_RING_TEXT,
  LU_INK_FLIGHT,
  LU_INK_BOUNCE,
  LU_INK_ROLL,
  LU_INK_BOLT,
  LU_INK_DANGER,
  LU_INK_SPREAD,
  LU_INK_CHANCE,
  LU_INK_DEAD_GROUND,
  LU_INK_SLIGHT_DANGER,
  LU_INK_SOME_DANGER,
  LU_INK_GREAT_DANGER,
  LU_INK_MELEE,
  LU_INK_FIGHTER,
  LU_INK_SUPPORT,
  LU_INK_DOOM,
  LU_INK_TAKEN,
  LU_INK_NOTE,
  LU_INK_FAULT_NOTE,
  LU_INK_CAPTION,

  /* No theme has it, but labels keep clear of it. */
  LU_INK_UNSEEN,

  /* Only on paper. */
  LU_INK_RULE,
  LU_INK_GUIDE,
  LU_N_INKS,
} LuInk;

/* Colours are 0xRRGGBBAA, and 0 is none. Sizes are in pixels, whatever the zoom. */
typedef struct
{
  guint32 fill, stroke;
  double width;
  double dash, gap; /* no dash is a solid line */
  guint32 text;
  const char *font;
  double hatch; /* between slanting lines of the fill's colour, instead of an even shade */
} LuStyle;

typedef struct
{
  guint32 surround;
  LuStyle styles[LU_N_INKS];
  gboolean scalable; /* its lettering is not fitted to pixels */
} LuTheme;

const LuTheme *lu_theme_get (gboolean is_dark);

/* lu-contrast-theme.c */
const LuTheme *lu_theme_get_high_contrast (gboolean is_dark);

/* lu-projector-theme.c. Black is no light at all, so the floor shows as it is. */
const LuTheme *lu_theme_get_for_projector (void);

/* lu-paper-themes.c. Both read as well in black and white. */
const LuTheme *lu_theme_get_for_maps (void);

/* Outlines alone, since shading at full size would empty a cartridge. A pixel is a point. */
const LuTheme *lu_theme_get_for_templates (void);

/* Liberation is the same width as the faces that most browsers and printers have. */
#define LU_PAPER_SANS "Liberation Sans,Sans"
#define LU_PAPER_SERIF "Liberation Serif,Serif"
