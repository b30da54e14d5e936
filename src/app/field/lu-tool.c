#include "app/field/lu-tool.h"

#include "app/combat/lu-combat-tool.h"
#include "app/field/lu-canvas.h"
#include "app/floor/lu-select-tool.h"
#include "app/gunnery/lu-gun-tool.h"
#include "app/staff/lu-staff-tool.h"

typedef struct
{
  LuCanvas *canvas; /* which owns it */
} LuToolPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (LuTool, lu_tool, G_TYPE_OBJECT)

gpointer
lu_tool_new (GType type, LuCanvas *canvas)
{
  LuTool *self = g_object_new (type, NULL);
  LuToolPrivate *priv = lu_tool_get_instance_private (self);

  priv->canvas = canvas;
  return self;
}

LuTool *
lu_tool_new_plain (LuCanvas *canvas)
{
  return lu_session_get_battle (lu_canvas_get_session (canvas))->book->staff != NULL
             ? lu_staff_tool_new (canvas)
             : lu_select_tool_new (canvas, NULL);
}

LuTool *
lu_tool_new_for_gun (LuCanvas *canvas, const LuPiece *gun)
{
  LuSession *session = lu_canvas_get_session (canvas);
  LuTool *tool;

  if (lu_session_get_battle (session)->book->list_tasks == NULL)
    return lu_gun_tool_new (canvas, gun);
  tool = lu_combat_tool_is_due (session) ? lu_combat_tool_new_for_piece (canvas, gun) : NULL;
  return tool != NULL ? tool : lu_select_tool_new (canvas, gun);
}

LuCanvas *
lu_tool_get_canvas (gpointer self)
{
  LuToolPrivate *priv = lu_tool_get_instance_private (LU_TOOL (self));

  return priv->canvas;
}

LuSession *
lu_tool_get_session (gpointer self)
{
  return lu_canvas_get_session (lu_tool_get_canvas (self));
}

const LuBattle *
lu_tool_get_battle (gpointer self)
{
  return lu_session_get_battle (lu_tool_get_session (self));
}

const LuTable *
lu_tool_get_table (gpointer self)
{
  return lu_tool_get_battle (self)->table;
}

LuCue
lu_tool_get_cue (LuTool *self)
{
  LuToolClass *klass = LU_TOOL_GET_CLASS (self);
  LuCue cue = { 0 };

  if (klass->cue != NULL && !klass->is_secret)
    klass->cue (self, &cue);
  return cue;
}

void
lu_tool_changed (gpointer self)
{
  lu_canvas_invalidate (lu_tool_get_canvas (self));
}

void
lu_tool_leave (LuTool *self)
{
  lu_canvas_take_tool (lu_tool_get_canvas (self), lu_tool_new_plain (lu_tool_get_canvas (self)));
}

static void
clear_offer (gpointer data)
{
  LuOffer *offer = data;

  g_free ((char *) offer->label);
  g_clear_object (&offer->menu);
}

GArray *
lu_offers_new (void)
{
  return lu_array_new_clearing (sizeof (LuOffer), clear_offer);
}

void
lu_offers_add (GArray *offers, const LuOffer *offer)
{
  LuOffer copy = *offer;

  copy.label = g_strdup (offer->label);
  g_array_append_val (offers, copy);
}

GPtrArray *
lu_names_resolve (GPtrArray *names, const LuTable *table)
{
  GPtrArray *pieces = g_ptr_array_new ();

  LU_FOREACH_PTR (const char, name, names)
    {
      const LuPiece *piece = lu_table_find (table, name);

      if (piece != NULL && lu_piece_is_mirrored (piece))
        lu_pieces_add (pieces, piece);
    }
  return pieces;
}

void
lu_names_toggle (GPtrArray *names, const LuPiece *piece)
{
  if (!g_ptr_array_remove (names, (gpointer) piece->name))
    g_ptr_array_add (names, (gpointer) piece->name);
}

static void
lu_tool_class_init (LuToolClass *klass)
{
  klass->cancel = lu_tool_leave;
}

static void
lu_tool_init (LuTool *self)
{
}
