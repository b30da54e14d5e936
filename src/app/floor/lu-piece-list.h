/* The pieces as a list. The crosshair follows the selected row, and a row that is chosen is as good
 * as a click on its pieces, whatever the tool.
 *
 * "done": the field should have the keys again.
 * "counted-chosen" (const LuPiece *): a row has been chosen whose pieces are not mirrored. */
#pragma once

#include "app/field/lu-canvas.h"

#define LU_TYPE_PIECE_LIST (lu_piece_list_get_type ())

G_DECLARE_FINAL_TYPE (LuPieceList, lu_piece_list, LU, PIECE_LIST, GtkBox)

void lu_piece_list_set_canvas (LuPieceList *self, LuCanvas *canvas);

/* Lists them all afresh, and takes the keys. */
void lu_piece_list_begin (LuPieceList *self);
