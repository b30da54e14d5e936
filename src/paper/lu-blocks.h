/* A document as a list of blocks, before it is set as pages or as HTML. */
#pragma once

#include "paper/lu-drawing.h"
#include "paper/lu-ledger.h"
#include "paper/lu-photo.h"

typedef enum
{
  LU_BLOCK_TITLE,
  LU_BLOCK_SUBTITLE,
  LU_BLOCK_HEADING,
  LU_BLOCK_SUBHEADING,
  LU_BLOCK_TEXT,
  LU_BLOCK_ASIDE, /* in the umpire's own voice */
  LU_BLOCK_SMALL,
  LU_BLOCK_LEDGER,
  LU_BLOCK_DRAWING,
  LU_BLOCK_PHOTO,
} LuBlockType;

typedef struct
{
  LuBlockType type;
  char *text; /* a picture's is its caption, and may be empty */
  LuLedger *ledger;
  LuDrawing *drawing;
  double scale; /* points to a drawing's pixel, or zero to fit it in */
  LuPhoto *photo;
  gboolean leads; /* it stays on one page with the next */
} LuBlock;

/* An array of LuBlock. The first is to be the title. */
GArray *lu_blocks_new (void);

/* Takes @text. The block, which is good until the next is added, takes whatever is put in it. */
LuBlock *lu_blocks_take (GArray *blocks, LuBlockType type, char *text);
LuBlock *lu_blocks_add (GArray *blocks, LuBlockType type, const char *text);

/* lu-flow.c: the blocks on pages of @size. */
LuPages *lu_pages_new_flowed (GArray *blocks, LuVec size);

/* Larger paper has larger type: a flowed page is set as if it were about A4, and then magnified. */
double lu_flow_get_zoom (LuVec size);

/* The room for blocks on such a page, before it is magnified. */
LuVec lu_flow_get_room (LuVec size);

/* How much of that room's height @blocks would take. */
double lu_flow_measure (GArray *blocks, LuVec size);

/* lu-html.c: one file that needs no other. */
GBytes *lu_blocks_to_html (GArray *blocks, LuProgress *progress, GError **error);
