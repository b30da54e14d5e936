#include "app/field/lu-ruler-tool.h"

#include "draw/lu-overlays.h"

typedef struct
{
  LuVec at;
  const char *piece; /* or NULL */
} End;

struct _LuRulerTool
{
  LuTool parent_instance;

  End ends[2];
  guint n_ends;
};

G_DEFINE_FINAL_TYPE (LuRulerTool, lu_ruler_tool, LU_TYPE_TOOL)

static End
make_end (const LuPointer *pointer)
{
  if (pointer->piece == NULL || (pointer->modifiers & GDK_SHIFT_MASK))
    return (End){ pointer->at, NULL };
  return (End){ lu_piece_centre (pointer->piece), pointer->piece->name };
}

static void
click (LuTool *tool, const LuPointer *pointer)
{
  LuRulerTool *self = LU_RULER_TOOL (tool);

  self->n_ends %= 2;
  self->ends[1] = make_end (pointer);
  if (self->n_ends++ == 0)
    self->ends[0] = self->ends[1];
  lu_tool_changed (self);
}

static void
begin_drag (LuTool *tool, const LuPointer *start)
{
  LU_RULER_TOOL (tool)->n_ends = 0;
  click (tool, start);
}

static void
refresh (LuTool *tool)
{
  LU_RULER_TOOL (tool)->n_ends = 0;
}

static void
draw_live (LuTool *tool, LuScene *scene, const LuPointer *pointer)
{
  LuRulerTool *self = LU_RULER_TOOL (tool);
  const LuTable *table = lu_tool_get_table (self);
  const LuPiece *pieces[2];
  LuVec ends[2];

  if (self->n_ends == 0 || (self->n_ends == 1 && pointer == NULL))
    return;
  if (self->n_ends == 1)
    self->ends[1] = make_end (pointer);
  for (int i = 0; i < 2; i++)
    {
      ends[i] = self->ends[i].at;
      pieces[i] = self->ends[i].piece != NULL ? lu_table_find (table, self->ends[i].piece) : NULL;
    }
  lu_overlay_ruler (scene, table, ends, pieces);
}

static void
give_cue (LuTool *tool, LuCue *cue)
{
  LuRulerTool *self = LU_RULER_TOOL (tool);

  cue->measures = self->n_ends > 0;
  for (int i = 0; i < 2 && cue->measures; i++)
    {
      const char *name = self->ends[i].piece;
      const LuPiece *piece = name != NULL ? lu_table_find (lu_tool_get_table (self), name) : NULL;

      cue->ends[i] = self->ends[i].at;
      cue->end_names[i] = piece != NULL && piece->boxed ? piece->body : name;
    }
}

static char *
describe (LuTool *tool, GArray *offers)
{
  LuRulerTool *self = LU_RULER_TOOL (tool);
  g_autofree char *length = lu_length_format (lu_vec_distance (self->ends[0].at, self->ends[1].at),
                                              lu_tool_get_table (self)->unit);

  lu_offers_add (offers, &(LuOffer){ _ ("Done"), GDK_KEY_Escape, lu_tool_leave });
  return self->n_ends == 2 ? g_strdup_printf (_ ("The ruler reads %s."), length)
                           : g_strdup (_ ("Drag between two points or two pieces."));
}

LuTool *
lu_ruler_tool_new (LuCanvas *canvas)
{
  return lu_tool_new (LU_TYPE_RULER_TOOL, canvas);
}

static void
lu_ruler_tool_class_init (LuRulerToolClass *klass)
{
  LuToolClass *tool_class = LU_TOOL_CLASS (klass);

  tool_class->click = click;
  tool_class->begin_drag = begin_drag;
  tool_class->end_drag = click;
  tool_class->refresh = refresh;
  tool_class->draw_live = draw_live;
  tool_class->cue = give_cue;
  tool_class->describe = describe;
}

static void
lu_ruler_tool_init (LuRulerTool *self)
{
}
