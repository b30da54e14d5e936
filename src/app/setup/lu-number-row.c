#include "app/setup/lu-number-row.h"

#include "app/help/lu-citations.h"
#include "document/lu-house-rules.h"

struct _LuNumberRow
{
  AdwActionRow parent_instance;

  GtkEditable *entry;
  GtkWidget *reset_button;

  LuSession *session;
  const LuNumberSpec *spec;
  char *shown;   /* for the present value, which may be rounded in it */
  char *refused; /* what was last typed, if it could not be taken */
};

G_DEFINE_FINAL_TYPE (LuNumberRow, lu_number_row, ADW_TYPE_ACTION_ROW)

static double
get_value (LuNumberRow *self)
{
  return lu_numbers_get (lu_session_get_table (self->session)->numbers, self->spec);
}

static double
get_standard (LuNumberRow *self)
{
  return lu_book_get_standard (lu_session_get_battle (self->session)->book, self->spec);
}

static LuUnit
get_unit (LuNumberRow *self)
{
  return lu_session_get_table (self->session)->unit;
}

gboolean
lu_number_row_is_changed (LuNumberRow *self)
{
  return get_value (self) != get_standard (self);
}

gboolean
lu_number_row_commit_focused (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *row = focus != NULL ? gtk_widget_get_ancestor (focus, LU_TYPE_NUMBER_ROW) : NULL;

  if (row != NULL && !lu_number_row_commit (LU_NUMBER_ROW (row)))
    return FALSE;
  gtk_window_set_focus (window, NULL);
  return TRUE;
}

gboolean
lu_number_row_matches (LuNumberRow *self, const char *search)
{
  g_autofree char *words =
      g_strjoin (" ", _ (self->spec->label), self->spec->name, self->spec->clause, NULL);

  return g_str_match_string (search, words, TRUE);
}

static void
show_state (LuNumberRow *self, const char *subtitle, const char *style)
{
  lu_row_cite (self, subtitle);
  gtk_widget_set_css_classes (GTK_WIDGET (self->entry), (const char *[]){ style, NULL });
  (self->refused != NULL ? gtk_widget_add_css_class
                         : gtk_widget_remove_css_class) (GTK_WIDGET (self), "error");
}

static void
update (LuNumberRow *self)
{
  gboolean changed = lu_number_row_is_changed (self);
  g_autofree char *standard =
      lu_house_rule_format (self->spec, get_standard (self), get_unit (self));
  g_autoptr (GString) subtitle = g_string_new (self->spec->clause);

  if (changed)
    g_string_append_printf (g_string_append (subtitle, subtitle->len > 0 ? " · " : ""),
                            _ ("Changed from %s"), standard);
  g_clear_pointer (&self->refused, g_free);
  g_free (self->shown);
  self->shown = lu_house_rule_format (self->spec, get_value (self), get_unit (self));
  if (!g_str_equal (self->shown, gtk_editable_get_text (self->entry)))
    {
      gtk_editable_set_text (self->entry, self->shown);
      gtk_editable_set_position (self->entry, -1);
    }
  gtk_widget_set_visible (self->reset_button, changed);
  show_state (self, subtitle->str, changed ? "accent" : NULL);
}

/* Another's order leaves alone what is being typed here. */
static void
on_changed (LuNumberRow *self)
{
  g_autofree char *text = lu_house_rule_format (self->spec, get_value (self), get_unit (self));

  if (!g_str_equal (text, self->shown)
      || lu_number_row_is_changed (self) != gtk_widget_get_visible (self->reset_button))
    update (self);
}

static gboolean
set_value (LuNumberRow *self, double value, GError **error)
{
  g_autoptr (GString) order = g_string_new ("rule");

  lu_house_rule_phrase (order, self->spec, value, get_unit (self));
  if (value != get_value (self) && !lu_session_try (self->session, order->str, error))
    return FALSE;
  update (self);
  return TRUE;
}

gboolean
lu_number_row_commit (LuNumberRow *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->entry)));
  g_autoptr (GError) error = NULL;
  double value = get_value (self);

  if (g_strcmp0 (text, self->refused) == 0)
    return TRUE;
  if ((g_str_equal (text, self->shown)
       || lu_house_rule_read (self->spec, text, get_unit (self), &value, &error))
      && set_value (self, value, &error))
    return TRUE;
  g_free (self->refused);
  self->refused = g_steal_pointer (&text);
  show_state (self, error->message, "error");
  return FALSE;
}

static void
on_typed (LuNumberRow *self)
{
  lu_number_row_commit (self);
}

/* The button is about to go, and would take the keys with it. */
static void
on_reset (LuNumberRow *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  set_value (self, get_standard (self), NULL);
}

LuNumberRow *
lu_number_row_new (LuSession *session, const LuNumberSpec *spec)
{
  g_autofree char *title = g_markup_escape_text (_ (spec->label), -1);
  LuNumberRow *self = g_object_new (LU_TYPE_NUMBER_ROW, "title", title, NULL);

  self->session = session;
  self->spec = spec;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (spec->label), -1);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  update (self);
  return self;
}

static void
lu_number_row_finalize (GObject *object)
{
  g_free (LU_NUMBER_ROW (object)->shown);
  g_free (LU_NUMBER_ROW (object)->refused);
  G_OBJECT_CLASS (lu_number_row_parent_class)->finalize (object);
}

static void
lu_number_row_class_init (LuNumberRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lu_number_row_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/setup/number-row.ui");
  gtk_widget_class_bind_template_child (widget_class, LuNumberRow, entry);
  gtk_widget_class_bind_template_child (widget_class, LuNumberRow, reset_button);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_reset);
}

static void
lu_number_row_init (LuNumberRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_add_css_class (GTK_WIDGET (self), "citing");
}
