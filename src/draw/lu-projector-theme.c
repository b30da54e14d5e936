#include "draw/lu-theme.h"

#define BLACK 0x000000ff
#define WHITE 0xffffffff
#define RED 0xff5a4aff
#define BLUE 0x6ab8ffff
#define GREEN 0x30ff70ff
#define YELLOW 0xffe030ff
#define ORANGE 0xff9a30ff
#define SAND 0xd8c898ff

#define PLACE_FONT "Serif Italic 16px"
#define TAG_FONT "Cantarell Bold 15px"
#define NOTE_FONT "Cantarell Bold 19px"

/* Lines rather than shades, which a carpet swallows. The chances of a shot have no ink. */
static const LuTheme projector = {
  BLACK,
  {
      [LU_INK_FLOOR] = { 0, WHITE, 2 },
      [LU_INK_GRID] = { 0, 0x707070ff, 1 },
      [LU_INK_TICK] = { 0, WHITE, 1.5 },
      [LU_INK_RED_LINE] = { 0, RED, 3 },
      [LU_INK_BLUE_LINE] = { 0, BLUE, 3, 12, 5 },
      [LU_INK_HILL] = { 0, SAND, 1.5 },
      [LU_INK_WATER] = { 0, 0x40c8e8ff, 2 },
      [LU_INK_FORD] = { 0, 0x40c8e8ff, 2, 4, 4 },
      [LU_INK_BRIDGE] = { 0, SAND, 2 },
      [LU_INK_WOOD] = { 0, 0x98d070ff, 2, 7, 3 },
      [LU_INK_WALL] = { 0, WHITE, 2 },
      [LU_INK_HOUSE] = { 0, WHITE, 2.5 },
      [LU_INK_HEAVY_WORKS] = { 0, WHITE, 5 },
      [LU_INK_RUIN] = { 0, SAND, 2, 3, 6 },
      [LU_INK_RUBBLE] = { SAND },
      [LU_INK_PLACE_NAME] = { .text = SAND, .font = PLACE_FONT },
      [LU_INK_SCALE_TEXT] = { .text = WHITE, .font = TAG_FONT },
      [LU_INK_RED] = { RED, RED, 1 },
      [LU_INK_BLUE] = { BLACK, BLUE, 2 },
      [LU_INK_RED_UNARMED] = { 0xb07870ff, 0xb07870ff, 1 },
      [LU_INK_BLUE_UNARMED] = { BLACK, 0x8098b0ff, 2 },
      [LU_INK_RED_TAG] = { RED, .text = BLACK, .font = TAG_FONT },
      [LU_INK_BLUE_TAG] = { BLACK, BLUE, 1.5, .text = 0xc4e2ffff, .font = TAG_FONT },
      [LU_INK_SELECTED] = { YELLOW },
      [LU_INK_MOVE_CIRCLE] = { 0, GREEN, 3 },
      [LU_INK_REACH] = { 0x30ff7038 },
      [LU_INK_STRING] = { 0, WHITE, 2 },
      [LU_INK_FAULT] = { 0, ORANGE, 3 },
      [LU_INK_ZONE_EDGE] = { 0, YELLOW, 3 },
      [LU_INK_CREW] = { 0, YELLOW, 2 },
      [LU_INK_RING] = { 0, WHITE, 2, 10, 6 },
      [LU_INK_RING_TEXT] = { BLACK, 0x909090ff, 1, .text = WHITE, .font = NOTE_FONT },
      [LU_INK_FLIGHT] = { 0, WHITE, 3 },
      [LU_INK_BOUNCE] = { 0, WHITE, 2, 9, 5 },
      [LU_INK_ROLL] = { 0, WHITE, 2, 3, 5 },
      [LU_INK_BOLT] = { WHITE },
      [LU_INK_MELEE] = { 0, 0xff70ffff, 3 },
      [LU_INK_FIGHTER] = { 0x9030a0ff },
      [LU_INK_SUPPORT] = { BLACK, GREEN, 1.5, 3, 3 },
      [LU_INK_DOOM] = { 0, WHITE, 2.5 },
      [LU_INK_TAKEN] = { 0, YELLOW, 2.5 },
      [LU_INK_NOTE] = { BLACK, WHITE, 1.5, .text = WHITE, .font = NOTE_FONT },
      [LU_INK_FAULT_NOTE] = { BLACK, ORANGE, 3, 8, 5, ORANGE, NOTE_FONT },
  },
};

const LuTheme *
lu_theme_get_for_projector (void)
{
  return &projector;
}
