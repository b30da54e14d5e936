#include "app/floor/lu-put-tool.h"

#include "app/field/lu-canvas.h"
#include "draw/lu-rehearsal.h"
#include "measure/lu-crowd.h"
#include "orders/lu-phrase.h"

/* A pointer this near a back line means the line. */
#define LINE_PIXELS 8

#define MAX_RANKS 10

/* A drop-down is as wide as its text. */
#define MAX_SIDE_CHARACTERS 8

struct _LuPutTool
{
  LuTool parent_instance;

  char *counted; /* or NULL for new men */
  gboolean dragging;
  LuVec start;

  GtkBuilder *builder;
  GtkStringList *sides;
  GtkDropDown *side, *kind;
  GtkSpinButton *count;
  GtkEditable *name;
};

G_DEFINE_FINAL_TYPE (LuPutTool, lu_put_tool, LU_TYPE_TOOL)

static GString *
phrase_who (LuPutTool *self)
{
  LuKind kind = gtk_drop_down_get_selected (self->kind);
  int count = gtk_spin_button_get_value_as_int (self->count);
  g_autofree char *typed = g_strstrip (g_strdup (gtk_editable_get_text (self->name)));
  g_autofree char *name = lu_phrase_dup_free_name (lu_tool_get_table (self),
                                                   typed[0] != '\0' ? typed : NULL, kind, count);
  GString *order = g_string_new (NULL);

  if (self->counted != NULL)
    return g_string_append (g_string_append (order, "place"), self->counted);
  g_string_printf (order, "put %s %s", lu_side_words[gtk_drop_down_get_selected (self->side)],
                   lu_kind_words[kind]);
  lu_phrase_add_name (order, name);
  if (count > 1)
    g_string_append_printf (order, " %d", count);
  return order;
}

static LuVec
snap (LuPutTool *self, const LuPointer *pointer)
{
  LuVec at = pointer->at;

  for (LuSide side = 0; side < LU_N_SIDES; side++)
    if (fabs (at.y - lu_table_get_back_line (lu_tool_get_table (self), side))
        < LINE_PIXELS * pointer->pixel)
      at.y = lu_table_get_back_line (lu_tool_get_table (self), side);
  return at;
}

static GString *
phrase_in_ranks (LuPutTool *self, LuVec to, int ranks)
{
  GString *order = phrase_who (self);

  if (self->dragging)
    {
      lu_phrase_add_word (order, "from");
      lu_phrase_add_point (order, lu_tool_get_table (self), self->start);
    }
  lu_phrase_add_word (order, self->dragging ? "to" : "at");
  lu_phrase_add_point (order, lu_tool_get_table (self), to);
  if (ranks > 1)
    g_string_append_printf (order, " ranks %d", ranks);
  return order;
}

/* They are evenly spaced, so the first two speak for all. */
static gboolean
is_crowded (LuPutTool *self, const LuRehearsal *rehearsal)
{
  const LuRuling *ruling = rehearsal->ruling;
  const LuEvent *events;

  if (ruling == NULL || ruling->events->len < 2)
    return FALSE;
  events = &g_array_index (ruling->events, LuEvent, 0);
  return lu_pieces_gap (ruling->after, lu_table_find (ruling->after, events[0].piece),
                        lu_table_find (ruling->after, events[1].piece))
         < lu_tool_get_battle (self)->book->get_contact_gap (ruling->after);
}

/* A line too short for its men takes them in as many ranks as it needs. */
static int
count_ranks (LuPutTool *self, LuVec to)
{
  for (int ranks = 1; ranks <= MAX_RANKS; ranks++)
    {
      g_autoptr (GString) order = phrase_in_ranks (self, to, ranks);
      g_autoptr (LuRehearsal) rehearsal = lu_rehearsal_new (lu_tool_get_battle (self), order->str);

      if (!is_crowded (self, rehearsal))
        return ranks;
    }
  return 1;
}

/* A rough place nudges men apart, so the ranks are counted without it. */
static LuRehearsal *
rehearse (LuPutTool *self, const LuPointer *pointer)
{
  LuVec to = snap (self, pointer);
  g_autoptr (GString) order =
      phrase_in_ranks (self, to, self->dragging ? count_ranks (self, to) : 1);

  lu_phrase_add_roughly (order, lu_tool_get_table (self));
  return lu_rehearsal_new (lu_tool_get_battle (self), order->str);
}

static void
give (LuPutTool *self, const char *order)
{
  self->dragging = FALSE;
  if (!lu_session_give (lu_tool_get_session (self), order))
    return;
  gtk_editable_set_text (self->name, "");
  if (self->counted != NULL)
    lu_tool_leave (LU_TOOL (self));
}

static void
put (LuTool *tool, const LuPointer *pointer)
{
  g_autoptr (LuRehearsal) rehearsal = rehearse (LU_PUT_TOOL (tool), pointer);

  give (LU_PUT_TOOL (tool), rehearsal->order);
}

static void
count_only (LuTool *tool)
{
  g_autoptr (GString) order = NULL;

  gtk_spin_button_update (LU_PUT_TOOL (tool)->count);
  order = phrase_who (LU_PUT_TOOL (tool));
  give (LU_PUT_TOOL (tool), order->str);
}

static void
show_forces (LuTool *tool)
{
  gtk_widget_activate_action (GTK_WIDGET (lu_tool_get_canvas (tool)), "battle.set-up", "s",
                              "forces");
}

static void
begin_drag (LuTool *tool, const LuPointer *start)
{
  LU_PUT_TOOL (tool)->dragging = TRUE;
  LU_PUT_TOOL (tool)->start = snap (LU_PUT_TOOL (tool), start);
}

static void
draw_live (LuTool *tool, LuScene *scene, const LuPointer *pointer)
{
  g_autoptr (LuRehearsal) rehearsal =
      pointer != NULL ? rehearse (LU_PUT_TOOL (tool), pointer) : NULL;

  if (rehearsal != NULL)
    lu_rehearsal_show (rehearsal, lu_tool_get_battle (tool), scene);
}

static char *
describe (LuTool *tool, GArray *offers)
{
  if (LU_PUT_TOOL (tool)->counted != NULL)
    return g_strdup (_ ("Drag out the line on which these men stand."));
  lu_offers_add (offers, &(LuOffer){ _ ("Count Only"), 0, count_only });
  lu_offers_add (offers, &(LuOffer){ _ ("Forces…"), 0, show_forces,
                                     .suggested = lu_tool_get_table (tool)->pieces->len == 0 });
  return g_strdup (_ (
      "Drag out the line on which the men stand, or let Forces stand them on their back lines."));
}

static GtkWidget *
get_controls (LuTool *tool)
{
  return LU_PUT_TOOL (tool)->counted == NULL
             ? GTK_WIDGET (gtk_builder_get_object (LU_PUT_TOOL (tool)->builder, "controls"))
             : NULL;
}

static void
on_kind_changed (LuPutTool *self)
{
  static const int usual_counts[LU_N_KINDS] = { 12, 6, 1 };

  gtk_spin_button_set_value (self->count, usual_counts[gtk_drop_down_get_selected (self->kind)]);
}

LuTool *
lu_put_tool_new (LuCanvas *canvas)
{
  LuPutTool *self = lu_tool_new (LU_TYPE_PUT_TOOL, canvas);

  for (LuSide side = 0; side < LU_N_SIDES; side++)
    {
      const char *name = lu_table_get_side_name (lu_tool_get_table (self), side);
      g_autofree char *head =
          g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), MAX_SIDE_CHARACTERS));
      g_autofree char *label = g_strconcat (head, g_str_equal (head, name) ? "" : "…", NULL);

      gtk_string_list_append (self->sides, label);
    }
  gtk_drop_down_set_selected (self->side, lu_tool_get_table (self)->to_move);
  return LU_TOOL (self);
}

LuTool *
lu_put_tool_new_for_counted (LuCanvas *canvas, const char *who)
{
  LuTool *self = lu_put_tool_new (canvas);

  LU_PUT_TOOL (self)->counted = g_strdup (who);
  return self;
}

static void
lu_put_tool_finalize (GObject *object)
{
  g_free (LU_PUT_TOOL (object)->counted);
  g_object_unref (LU_PUT_TOOL (object)->builder);
  G_OBJECT_CLASS (lu_put_tool_parent_class)->finalize (object);
}

static void
lu_put_tool_class_init (LuPutToolClass *klass)
{
  LuToolClass *tool_class = LU_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lu_put_tool_finalize;
  tool_class->click = put;
  tool_class->begin_drag = begin_drag;
  tool_class->end_drag = put;
  tool_class->draw_live = draw_live;
  tool_class->describe = describe;
  tool_class->get_controls = get_controls;
}

static void
lu_put_tool_init (LuPutTool *self)
{
  self->builder = gtk_builder_new_from_resource ("/little-umpire/ui/floor/put-controls.ui");
  self->sides = GTK_STRING_LIST (gtk_builder_get_object (self->builder, "sides"));
  self->side = GTK_DROP_DOWN (gtk_builder_get_object (self->builder, "side"));
  self->kind = GTK_DROP_DOWN (gtk_builder_get_object (self->builder, "kind"));
  self->count = GTK_SPIN_BUTTON (gtk_builder_get_object (self->builder, "count"));
  self->name = GTK_EDITABLE (gtk_builder_get_object (self->builder, "name"));
  g_signal_connect_object (self->kind, "notify::selected", G_CALLBACK (on_kind_changed), self,
                           G_CONNECT_SWAPPED);
}
