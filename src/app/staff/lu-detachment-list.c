#include "app/staff/lu-detachment-list.h"

#include "app/setup/lu-kit-list.h"
#include "app/staff/lu-detachment-row.h"
#include "app/staff/lu-staff-widgets.h"
#include "orders/lu-phrase.h"

/* The last of the kinds that can be added, after the arms. */
#define LEADER LU_N_KINDS

struct _LuDetachmentList
{
  GtkBox parent_instance;

  GtkLabel *heading, *message;
  GtkWidget *advice, *add_button;
  GtkBox *rows;
  GtkDropDown *kind, *under;
  GtkEditable *name, *strength;

  LuSession *session;
  LuSide side;
};

G_DEFINE_FINAL_TYPE (LuDetachmentList, lu_detachment_list, GTK_TYPE_BOX)

/* Rows are used again, so that the focus stays in the one that has just been edited. */
typedef struct
{
  LuDetachmentList *list;
  const LuExercise *exercise;
  GtkWidget *spare;   /* the first row not yet used, or NULL */
  GPtrArray *leaders; /* the names of those listed so far */
} Filling;

/* After a removal the row is another's, whom a second press must not remove too. */
static void
on_ordered (LuDetachmentList *self, const char *verb, const char *name, const char *rest)
{
  if (!g_str_equal (verb, "refit"))
    gtk_widget_grab_focus (GTK_WIDGET (self->name));
  lu_kit_list_give (self->session, self->message, verb, name, rest);
}

static LuDetachmentRow *
take_row (Filling *filling)
{
  GtkWidget *row = filling->spare;

  if (row == NULL)
    {
      row = g_object_new (LU_TYPE_DETACHMENT_ROW, NULL);
      g_signal_connect_object (row, "ordered", G_CALLBACK (on_ordered), filling->list,
                               G_CONNECT_SWAPPED);
      gtk_box_append (filling->list->rows, row);
    }
  filling->spare = gtk_widget_get_next_sibling (row);
  return LU_DETACHMENT_ROW (row);
}

/* Those that @handler handles; he is NULL if the side has no leaders. */
static void
add_bodies (Filling *filling, const char *handler, int depth)
{
  LU_FOREACH (const LuBody, body, filling->exercise->bodies)
    if (body->side == filling->list->side
        && lu_exercise_get_handler (filling->exercise, body) == handler)
      lu_detachment_row_show_body (take_row (filling), body, depth);
}

static int
get_depth (const LuExercise *exercise, const LuLeader *leader)
{
  int depth = -1;

  LU_FOREACH (const LuLeader, other, exercise->leaders)
    depth += lu_exercise_serves (exercise, leader->name, other);
  return depth;
}

/* Each leader, his troops, and then the commands under him. All wait their turn from the start,
 * since an amended log may have left one under nobody. */
static void
add_commands (Filling *filling)
{
  const LuExercise *exercise = filling->exercise;
  g_autoptr (GPtrArray) waiting = g_ptr_array_new ();

  LU_FOREACH (LuLeader, leader, exercise->leaders)
    if (leader->side == filling->list->side)
      g_ptr_array_insert (waiting, leader->superior == NULL ? 0 : -1, leader);
  while (waiting->len > 0)
    {
      const LuLeader *chief = g_ptr_array_steal_index (waiting, 0);
      int depth = get_depth (exercise, chief);
      int next = 0;

      g_ptr_array_add (filling->leaders, (gpointer) chief->name);
      lu_detachment_row_show_leader (take_row (filling), chief, depth);
      add_bodies (filling, chief->name, depth + 1);
      LU_FOREACH (LuLeader, leader, exercise->leaders)
        if (leader->superior == chief->name && g_ptr_array_remove (waiting, leader))
          g_ptr_array_insert (waiting, next++, leader);
    }
}

static void
update (LuDetachmentList *self)
{
  const LuTable *table = lu_session_get_table (self->session);
  g_autoptr (GPtrArray) leaders = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  Filling filling = { self, table->exercise, gtk_widget_get_first_child (GTK_WIDGET (self->rows)),
                      leaders };

  add_bodies (&filling, NULL, 0);
  add_commands (&filling);
  while (filling.spare != NULL)
    gtk_box_remove (self->rows, GTK_WIDGET (take_row (&filling)));
  gtk_widget_set_visible (self->advice,
                          gtk_widget_get_first_child (GTK_WIDGET (self->rows)) == NULL);
  lu_drop_down_fill (self->under, (const char *const *) leaders->pdata);
  gtk_widget_set_sensitive (GTK_WIDGET (self->under), leaders->len > 0);
}

static void
on_kind (LuDetachmentList *self)
{
  static const char *const usual[] = { "1000", "150", "6", "" };
  guint kind = MIN (gtk_drop_down_get_selected (self->kind), LEADER);

  gtk_editable_set_text (self->strength, usual[kind]);
  gtk_widget_set_sensitive (GTK_WIDGET (self->strength), kind != LEADER);
}

/* After a @leader, which may be NULL, the next to be added are most likely his troops. */
static void
make_ready (LuDetachmentList *self, const char *leader)
{
  gtk_editable_set_text (self->name, "");
  if (leader == NULL)
    return;
  lu_drop_down_choose (self->under, leader);
  gtk_drop_down_set_selected (self->kind, LU_KIND_INFANTRY);
}

static void
on_add (LuDetachmentList *self)
{
  guint kind = MIN (gtk_drop_down_get_selected (self->kind), LEADER);
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->name)));
  g_autofree char *verb = g_strjoin (" ", kind == LEADER ? "leader" : "muster",
                                     lu_side_words[self->side], lu_kind_words[kind], NULL);
  g_autofree char *strength = g_strstrip (g_strdup (gtk_editable_get_text (self->strength)));
  g_autoptr (GString) rest = g_string_new (strength);

  if (kind != LEADER && !g_ascii_string_to_unsigned (strength, 10, 1, LU_MOST_STRENGTH, NULL, NULL))
    {
      lu_kit_list_say (self->message,
                       _ ("The strength must be a whole number, from 1 to a million."));
      gtk_widget_grab_focus (GTK_WIDGET (self->strength));
      return;
    }

  if (lu_drop_down_get_text (self->under) != NULL)
    {
      lu_phrase_add_word (rest, "under");
      lu_phrase_add_name (rest, lu_drop_down_get_text (self->under));
    }
  if (name[0] == '\0')
    lu_kit_list_say (self->message, _ ("It needs a name."));
  else if (lu_kit_list_give (self->session, self->message, verb, name, rest->str))
    make_ready (self, kind == LEADER ? name : NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
}

void
lu_detachment_list_set_session (LuDetachmentList *self, LuSession *session, LuSide side)
{
  const char *name = lu_table_get_side_name (lu_session_get_table (session), side);

  self->session = session;
  self->side = side;
  gtk_label_set_text (self->heading, name);
  gtk_widget_add_css_class (GTK_WIDGET (self->heading), lu_side_words[side]);
  lu_widget_name (self->kind, _ ("What to add for %s"), name);
  lu_widget_name (self->name, _ ("New name for %s"), name);
  lu_widget_name (self->add_button, _ ("Add for %s"), name);
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  if (gtk_widget_get_visible (self->advice))
    gtk_drop_down_set_selected (self->kind, LEADER);
  on_kind (self);
}

/* Not on the first row, where a key would remove the commander. */
static gboolean
lu_detachment_list_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (LU_DETACHMENT_LIST (widget)->name));
}

static void
lu_detachment_list_class_init (LuDetachmentListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = lu_detachment_list_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/staff/detachment-list.ui");
  gtk_widget_class_bind_template_child (widget_class, LuDetachmentList, heading);
  gtk_widget_class_bind_template_child (widget_class, LuDetachmentList, message);
  gtk_widget_class_bind_template_child (widget_class, LuDetachmentList, advice);
  gtk_widget_class_bind_template_child (widget_class, LuDetachmentList, add_button);
  gtk_widget_class_bind_template_child (widget_class, LuDetachmentList, rows);
  gtk_widget_class_bind_template_child (widget_class, LuDetachmentList, kind);
  gtk_widget_class_bind_template_child (widget_class, LuDetachmentList, under);
  gtk_widget_class_bind_template_child (widget_class, LuDetachmentList, name);
  gtk_widget_class_bind_template_child (widget_class, LuDetachmentList, strength);
  gtk_widget_class_bind_template_callback (widget_class, on_kind);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
}

static void
lu_detachment_list_init (LuDetachmentList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
