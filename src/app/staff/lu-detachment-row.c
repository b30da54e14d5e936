#include "app/staff/lu-detachment-row.h"

#include "app/setup/lu-cell.h"
#include "app/staff/lu-staff-widgets.h"
#include "base/lu-text.h"
#include "battle/lu-staff-words.h"
#include "orders/lu-phrase.h"

/* Pixels for each step down the chain of command. */
#define INDENT 16
#define MOST_INDENTS 5

struct _LuDetachmentRow
{
  GtkBox parent_instance;

  GtkLabel *leader, *detail;
  LuCell *body, *strength;
  GtkWidget *bin;

  const char *name; /* interned */
  gboolean is_leader;
};

G_DEFINE_FINAL_TYPE (LuDetachmentRow, lu_detachment_row, GTK_TYPE_BOX)

static guint ordered_signal;

static void
show (LuDetachmentRow *self, const char *name, gboolean is_leader, const char *detail, int depth)
{
  g_autofree char *removal = lu_text_fill (_ ("Remove {name}"), "name", name, NULL);

  self->name = name;
  self->is_leader = is_leader;
  gtk_widget_set_margin_start (GTK_WIDGET (self), INDENT * MIN (depth, MOST_INDENTS));
  gtk_widget_set_visible (GTK_WIDGET (self->leader), is_leader);
  gtk_widget_set_visible (GTK_WIDGET (self->body), !is_leader);
  gtk_widget_set_visible (GTK_WIDGET (self->strength), !is_leader);
  gtk_label_set_text (self->detail, detail);
  gtk_widget_set_tooltip_text (self->bin, removal);
  lu_widget_name (self->bin, "%s", removal);
}

void
lu_detachment_row_show_leader (LuDetachmentRow *self, const LuLeader *leader, int depth)
{
  g_autofree char *rank = leader->superior != NULL
                              ? g_strdup_printf (_ ("under %s"), leader->superior)
                              : g_strdup (_ ("commander"));

  show (self, leader->name, TRUE, rank, depth);
  gtk_label_set_text (self->leader, leader->name);
}

void
lu_detachment_row_show_body (LuDetachmentRow *self, const LuBody *body, int depth)
{
  g_autofree char *size = lu_words_of_size (body);
  g_autofree char *strength = g_strdup_printf ("%d", body->strength);

  show (self, body->name, FALSE, size, depth);
  lu_cell_show (self->body, body->name);
  lu_cell_show (self->strength, strength);
  lu_widget_name (self->body, _ ("Name of %s"), body->name);
  lu_widget_name (self->strength, _ ("Strength of %s"), body->name);
}

static void
on_name (LuDetachmentRow *self, const char *text)
{
  g_autoptr (GString) rest = g_string_new ("called");

  lu_phrase_add_name (rest, text);
  if (text[0] != '\0')
    g_signal_emit (self, ordered_signal, 0, "refit", self->name, rest->str);
}

static void
on_strength (LuDetachmentRow *self, const char *text)
{
  g_autofree char *rest = g_strconcat ("strength ", text, NULL);

  g_signal_emit (self, ordered_signal, 0, "refit", self->name, rest);
}

static void
on_remove (LuDetachmentRow *self)
{
  g_signal_emit (self, ordered_signal, 0, self->is_leader ? "relieve" : "correct", self->name,
                 self->is_leader ? NULL : "remove");
}

static void
lu_detachment_row_class_init (LuDetachmentRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (LU_TYPE_CELL);
  ordered_signal =
      g_signal_new ("ordered", LU_TYPE_DETACHMENT_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 3, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_STRING);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/staff/detachment-row.ui");
  gtk_widget_class_bind_template_child (widget_class, LuDetachmentRow, leader);
  gtk_widget_class_bind_template_child (widget_class, LuDetachmentRow, body);
  gtk_widget_class_bind_template_child (widget_class, LuDetachmentRow, detail);
  gtk_widget_class_bind_template_child (widget_class, LuDetachmentRow, strength);
  gtk_widget_class_bind_template_child (widget_class, LuDetachmentRow, bin);
  gtk_widget_class_bind_template_callback (widget_class, on_name);
  gtk_widget_class_bind_template_callback (widget_class, on_strength);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
}

static void
lu_detachment_row_init (LuDetachmentRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
