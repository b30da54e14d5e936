#include "app/staff/lu-detachment-list.h"

#include "app/setup/lu-cell.h"
#include "app/setup/lu-kit-list.h"
#include "app/staff/lu-staff-widgets.h"
#include "battle/lu-staff-words.h"
#include "orders/lu-phrase.h"

/* Pixels for each step down the chain of command. */
#define INDENT 16

/* The last of the kinds that can be added, after the arms. */
#define LEADER LU_N_KINDS

struct _LuDetachmentList
{
  GtkBox parent_instance;

  GtkLabel *heading, *message;
  GtkBox *rows;
  GtkDropDown *kind, *under;
  GtkEditable *name, *strength;

  LuSession *session;
  LuSide side;
  guint idle; /* a row must outlive the signal in which it gives its order */
};

G_DEFINE_FINAL_TYPE (LuDetachmentList, lu_detachment_list, GTK_TYPE_BOX)

static const char *
get_name (GtkWidget *control)
{
  return g_object_get_data (G_OBJECT (gtk_widget_get_parent (control)), "name");
}

static void
on_remove (LuDetachmentList *self, GtkWidget *button)
{
  gboolean is_leader =
      lu_exercise_find_leader (lu_session_get_table (self->session)->exercise, get_name (button))
      != NULL;

  lu_kit_list_give (self->session, self->message, is_leader ? "relieve" : "correct",
                    get_name (button), is_leader ? NULL : "remove");
}

static void
on_strength (LuDetachmentList *self, const char *text, GtkWidget *cell)
{
  g_autofree char *rest = g_strconcat ("strength ", text, NULL);

  lu_kit_list_give (self->session, self->message, "refit", get_name (cell), rest);
}

/* @cell may be NULL. Takes @detail. */
static void
add_row (LuDetachmentList *self, const char *name, char *detail, int depth, GtkWidget *cell)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 8, "margin-start", INDENT * depth, NULL);
  GtkWidget *bin = lu_kit_list_make_bin (_ ("Remove {name}"), name);

  g_object_set_data (G_OBJECT (row), "name", (gpointer) name);
  gtk_box_append (GTK_BOX (row),
                  g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END,
                                "css-classes",
                                (const char *[]){ cell == NULL ? "heading" : NULL, NULL }, NULL));
  gtk_box_append (GTK_BOX (row),
                  g_object_new (GTK_TYPE_LABEL, "label", detail, "xalign", 0.0, "hexpand", TRUE,
                                "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                                (const char *[]){ "dim-label", NULL }, NULL));
  if (cell != NULL)
    gtk_box_append (GTK_BOX (row), cell);
  gtk_box_append (GTK_BOX (row), bin);
  g_signal_connect_swapped (bin, "clicked", G_CALLBACK (on_remove), self);
  gtk_box_append (self->rows, row);
  g_free (detail);
}

/* Those that @leader handles; he may be NULL. */
static void
add_bodies (LuDetachmentList *self, const LuExercise *exercise, const char *leader, int depth)
{
  LU_FOREACH (const LuBody, body, exercise->bodies)
    if (body->side == self->side && lu_exercise_get_handler (exercise, body) == leader)
      {
        g_autofree char *label = g_strdup_printf (_ ("Strength of %s"), body->name);
        g_autofree char *strength = g_strdup_printf ("%d", body->strength);
        GtkWidget *cell = lu_cell_new (label);

        g_object_set (cell, "width-chars", 5, "max-width-chars", 5, "hexpand", FALSE, NULL);
        lu_cell_show (LU_CELL (cell), strength);
        g_signal_connect_object (cell, "entered", G_CALLBACK (on_strength), self,
                                 G_CONNECT_SWAPPED);
        add_row (self, body->name, lu_words_of_size (body), depth, cell);
      }
}

static int
get_depth (const LuExercise *exercise, const LuLeader *leader)
{
  int depth = -1;

  LU_FOREACH (const LuLeader, other, exercise->leaders)
    depth += lu_exercise_serves (exercise, leader->name, other);
  return depth;
}

static void
update (gpointer data)
{
  LuDetachmentList *self = data;
  const LuTable *table = lu_session_get_table (self->session);
  g_autoptr (GPtrArray) leaders = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  self->idle = 0;
  gtk_label_set_text (self->heading, lu_table_get_side_name (table, self->side));
  lu_box_clear (self->rows);
  add_bodies (self, table->exercise, NULL, 0);
  LU_FOREACH (const LuLeader, leader, table->exercise->leaders)
    if (leader->side == self->side)
      {
        int depth = get_depth (table->exercise, leader);

        add_row (self, leader->name,
                 leader->superior != NULL ? g_strdup_printf (_ ("under %s"), leader->superior)
                                          : g_strdup (_ ("commander")),
                 depth, NULL);
        add_bodies (self, table->exercise, leader->name, depth + 1);
        g_ptr_array_add (leaders, (gpointer) leader->name);
      }
  if (gtk_widget_get_first_child (GTK_WIDGET (self->rows)) == NULL)
    gtk_box_append (self->rows,
                    lu_paragraph_new (_ ("Below, add the commander as a Leader, then the leaders "
                                         "under him and the troops of each. Messages go from one "
                                         "leader to another."),
                                      "dim-label"));
  lu_drop_down_fill (self->under, (const char *const *) leaders->pdata);
  gtk_widget_set_sensitive (GTK_WIDGET (self->under), leaders->len > 0);
}

static void
schedule (LuDetachmentList *self)
{
  if (self->idle == 0 && gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    self->idle = g_idle_add_once (update, self);
}

static void
on_kind (LuDetachmentList *self)
{
  static const char *const usual[] = { "1000", "150", "6", "" };
  guint kind = MIN (gtk_drop_down_get_selected (self->kind), LEADER);

  gtk_editable_set_text (self->strength, usual[kind]);
  gtk_widget_set_sensitive (GTK_WIDGET (self->strength), kind != LEADER);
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
    gtk_editable_set_text (self->name, "");
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
}

void
lu_detachment_list_set_session (LuDetachmentList *self, LuSession *session, LuSide side)
{
  g_autofree char *label = g_strdup_printf (
      _ ("New name for %s"), lu_table_get_side_name (lu_session_get_table (session), side));

  self->session = session;
  self->side = side;
  gtk_widget_add_css_class (GTK_WIDGET (self->heading), lu_side_words[side]);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->name), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  g_signal_connect_object (session, "changed", G_CALLBACK (schedule), self, G_CONNECT_SWAPPED);
  on_kind (self);
  update (self);
}

static void
lu_detachment_list_unroot (GtkWidget *widget)
{
  g_clear_handle_id (&LU_DETACHMENT_LIST (widget)->idle, g_source_remove);
  GTK_WIDGET_CLASS (lu_detachment_list_parent_class)->unroot (widget);
}

/* Not on the first row, where a key would remove the commander. */
static gboolean
lu_detachment_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return direction == GTK_DIR_TAB_FORWARD && gtk_widget_get_focus_child (widget) == NULL
             ? gtk_widget_grab_focus (GTK_WIDGET (LU_DETACHMENT_LIST (widget)->name))
             : GTK_WIDGET_CLASS (lu_detachment_list_parent_class)->focus (widget, direction);
}

static void
lu_detachment_list_class_init (LuDetachmentListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = lu_detachment_list_focus;
  widget_class->unroot = lu_detachment_list_unroot;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/staff/detachment-list.ui");
  gtk_widget_class_bind_template_child (widget_class, LuDetachmentList, heading);
  gtk_widget_class_bind_template_child (widget_class, LuDetachmentList, message);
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
