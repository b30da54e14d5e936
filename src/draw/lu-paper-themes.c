#include "draw/lu-theme.h"

#define BLACK 0x000000ff
#define WHITE 0xffffffff
#define RED 0xb01822ff
#define BLUE 0x0f4c9cff
#define GREY 0x707070ff
#define SHADE 0xb8b8b8ff

#define PLACE_FONT LU_PAPER_SERIF " Italic 13px"
#define SMALL_FONT LU_PAPER_SANS " 11px"
#define TAG_FONT LU_PAPER_SANS " Bold 10px"
#define LARGE_FONT LU_PAPER_SANS " Bold 14px"

/* Nothing is translucent, which some printers would answer by printing the page as a picture. */
static const LuTheme maps = {
  WHITE,
  {
      [LU_INK_FLOOR] = { WHITE, 0x555555ff, 1 },
      [LU_INK_GRID] = { 0, 0xd4d4d4ff, 0.6 },
      [LU_INK_TICK] = { 0, 0x555555ff, 1 },
      [LU_INK_RED_LINE] = { 0, RED, 2 },
      [LU_INK_BLUE_LINE] = { 0, BLUE, 2, 10, 4 },
      [LU_INK_HILL] = { 0xf8f2e2ff, 0xa88c58ff, 0.8 },
      [LU_INK_WATER] = { 0xd2e6f3ff, 0x5a8fb0ff, 1 },
      [LU_INK_FORD] = { WHITE, 0x5a8fb0ff, 1, 3, 3 },
      [LU_INK_BRIDGE] = { 0xe8d9bdff, 0x63452cff, 1.5 },
      [LU_INK_WOOD] = { 0xdfeed2ff, 0x5e8c4aff, 1, 5, 2 },
      [LU_INK_TREE] = { 0xc2dcaeff, 0x5e8c4aff, 0.8 },
      [LU_INK_VILLAGE] = { 0xefe3d4ff, 0x9c7f62ff, 0.8 },
      [LU_INK_ROAD] = { WHITE, 0x7d6848ff, 0.6 },
      [LU_INK_TRENCH] = { 0x33281fff, 0x33281fff, 2, 1.5, 2.5 },
      [LU_INK_WALL] = { GREY, 0x333333ff, 0.8 },
      [LU_INK_HOUSE] = { 0x9a8a7cff, 0x33281fff, 1.2 },
      [LU_INK_HEAVY_WORKS] = { 0, 0x1f1812ff, 3.2 },
      [LU_INK_RUIN] = { 0xf3efeaff, 0x5c5044ff, 0.9, 3, 2 },
      [LU_INK_RUBBLE] = { 0x7d6e60ff },
      [LU_INK_PLACE_NAME] = { .text = 0x4a3d28ff, .font = PLACE_FONT },
      [LU_INK_SCALE_TEXT] = { .text = 0x444444ff, .font = SMALL_FONT },
      [LU_INK_RED] = { RED, 0x4d080eff, 0.7 },
      [LU_INK_BLUE] = { WHITE, BLUE, 1.1 },
      [LU_INK_RED_UNARMED] = { 0xd08f8fff, 0x8a6a6aff, 0.7 },
      [LU_INK_BLUE_UNARMED] = { WHITE, 0x8fa3bdff, 1.1 },
      [LU_INK_RED_TAG] = { RED, .text = WHITE, .font = TAG_FONT },
      [LU_INK_BLUE_TAG] = { WHITE, BLUE, 1, .text = BLUE, .font = TAG_FONT },
      [LU_INK_RED_TRACK] = { 0, RED, 2.2 },
      [LU_INK_BLUE_TRACK] = { 0, BLUE, 2.2, 6, 3 },
      [LU_INK_RED_ARROW] = { 0xe0969aff },
      [LU_INK_BLUE_ARROW] = { 0xeef4fcff, BLUE, 0.8 },
      [LU_INK_RED_RETREAT] = { 0xe8b4b7ff, RED, 0.9, 2.5, 1.8 },
      [LU_INK_BLUE_RETREAT] = { 0, BLUE, 0.9, 2.5, 1.8 },
      [LU_INK_RED_VOLLEY] = { 0, RED, 0.9 },
      [LU_INK_BLUE_VOLLEY] = { 0, BLUE, 0.9 },
      [LU_INK_SHOT] = { 0, 0x222222ff, 0.8, 5, 3 },
      [LU_INK_ZONE_EDGE] = { 0, 0x8a6400ff, 0.8, 1.5, 2 },
      [LU_INK_RING] = { 0, 0xa0a0a0ff, 0.6, 5, 4 },
      [LU_INK_RING_TEXT] = { WHITE, GREY, 0.6, .text = BLACK, .font = SMALL_FONT },
      [LU_INK_MELEE] = { 0, 0x5e2a75ff, 2 },
      [LU_INK_DOOM] = { 0, BLACK, 1.2 },
      [LU_INK_NOTE] = { 0x241f31ff, .text = WHITE, .font = TAG_FONT },
      [LU_INK_CAPTION] = { .text = BLACK, .font = LARGE_FONT },
  },
  TRUE,
};

static const LuTheme templates = {
  WHITE,
  {
      [LU_INK_FLOOR] = { 0, BLACK, 1 },
      [LU_INK_GRID] = { 0, 0xa0a0a0ff, 0.5 },
      [LU_INK_TICK] = { 0, BLACK, 0.5 },
      [LU_INK_RED_LINE] = { 0, BLACK, 2 },
      [LU_INK_BLUE_LINE] = { 0, BLACK, 2, 10, 4 },
      [LU_INK_HILL] = { 0, BLACK, 1, 14, 4 },
      [LU_INK_WATER] = { 0, BLACK, 1 },
      [LU_INK_FORD] = { 0, BLACK, 1, 3, 3 },
      [LU_INK_BRIDGE] = { 0, BLACK, 1.5 },
      [LU_INK_WOOD] = { 0, BLACK, 1, 5, 2 },
      [LU_INK_WALL] = { 0, BLACK, 1.5 },
      [LU_INK_HOUSE] = { 0, BLACK, 1.5 },
      [LU_INK_HEAVY_WORKS] = { 0, BLACK, 4 },
      [LU_INK_RUIN] = { 0, BLACK, 1, 2, 5 },
      [LU_INK_RUBBLE] = { 0, GREY, 0.5 },
      [LU_INK_PLACE_NAME] = { .text = BLACK, .font = PLACE_FONT },
      [LU_INK_SCALE_TEXT] = { .text = BLACK, .font = LU_PAPER_SANS " 8px" },
      [LU_INK_RED] = { SHADE, BLACK, 1 },
      [LU_INK_BLUE] = { WHITE, BLACK, 1 },
      [LU_INK_RED_UNARMED] = { SHADE, GREY, 1 },
      [LU_INK_BLUE_UNARMED] = { WHITE, GREY, 1 },
      [LU_INK_RED_TAG] = { SHADE, BLACK, 0.5, .text = BLACK, .font = TAG_FONT },
      [LU_INK_BLUE_TAG] = { WHITE, BLACK, 0.5, .text = BLACK, .font = TAG_FONT },
      [LU_INK_RED_ARROW] = { SHADE, BLACK, 0.5 },
      [LU_INK_BLUE_ARROW] = { 0, BLACK, 0.5 },
      [LU_INK_RED_RETREAT] = { SHADE, BLACK, 0.5, 3, 2 },
      [LU_INK_BLUE_RETREAT] = { 0, BLACK, 0.5, 3, 2 },
      [LU_INK_RED_VOLLEY] = { 0, BLACK, 0.8 },
      [LU_INK_BLUE_VOLLEY] = { 0, BLACK, 0.8 },
      [LU_INK_SHOT] = { 0, BLACK, 0.8, 5, 3 },
      [LU_INK_MOVE_CIRCLE] = { 0, BLACK, 1 },
      [LU_INK_STRING] = { 0, BLACK, 1 },
      [LU_INK_ZONE_EDGE] = { 0, BLACK, 1 },
      [LU_INK_RING] = { 0, BLACK, 1 },
      [LU_INK_RING_TEXT] = { WHITE, BLACK, 0.5, .text = BLACK, .font = LARGE_FONT },
      [LU_INK_FLIGHT] = { 0, BLACK, 1 },
      [LU_INK_BOUNCE] = { 0, BLACK, 1, 7, 4 },
      [LU_INK_ROLL] = { 0, BLACK, 1, 2, 4 },
      [LU_INK_MELEE] = { 0, BLACK, 2 },
      [LU_INK_DOOM] = { 0, BLACK, 1 },
      [LU_INK_TAKEN] = { 0, BLACK, 1 },
      [LU_INK_NOTE] = { WHITE, BLACK, 0.5, .text = BLACK, .font = LARGE_FONT },
      [LU_INK_FAULT_NOTE] = { WHITE, BLACK, 1.5, 5, 3, BLACK, LARGE_FONT },
      [LU_INK_RULE] = { 0, BLACK, 1 },
      [LU_INK_GUIDE] = { 0, GREY, 0.5 },
      [LU_INK_CAPTION] = { .text = BLACK, .font = SMALL_FONT },
  },
  TRUE,
};

const LuTheme *
lu_theme_get_for_maps (void)
{
  return &maps;
}

const LuTheme *
lu_theme_get_for_templates (void)
{
  return &templates;
}
