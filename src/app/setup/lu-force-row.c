#include "app/setup/lu-force-row.h"

#include "app/lu-dialogs.h"
#include "app/setup/lu-force-menu.h"
#include "app/setup/lu-force-summary.h"
#include "base/lu-text.h"
#include "document/lu-forces.h"

/* Clicks that follow each other as quickly as this make one order. */
#define PAUSE_MILLISECONDS 400

struct _LuForceRow
{
  AdwActionRow parent_instance;

  GtkSpinButton *strength;
  GtkMenuButton *menu_button;

  LuSession *session;
  LuSide side;
  const char *name;
  guint pause; /* the source that will order the new strength, or 0 */
};

G_DEFINE_FINAL_TYPE (LuForceRow, lu_force_row, ADW_TYPE_ACTION_ROW)

static const LuTable *
get_table (LuForceRow *self)
{
  return lu_session_get_table (self->session);
}

static GPtrArray *
list_pieces (LuForceRow *self)
{
  return lu_forces_list_pieces (get_table (self), self->side, self->name);
}

static void
set_subtitle (LuForceRow *self, const char *text, gboolean is_error)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), markup);
  (is_error ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (self), "error");
}

/* They may take the row out of its list. */
static void
give_all (LuForceRow *self, const char *const *orders)
{
  G_GNUC_UNUSED g_autoptr (LuForceRow) held = g_object_ref (self);
  g_autoptr (GError) error = NULL;
  g_autofree char *fault = NULL;

  if (orders == NULL)
    return;
  if (lu_session_try_all (self->session, orders, NULL, &error))
    fault = lu_forces_dup_fault (lu_session_get_battle (self->session),
                                 lu_session_get_outcome (self->session));
  else
    lu_force_row_update (self);
  if (error != NULL || fault != NULL)
    set_subtitle (self, error != NULL ? error->message : fault, TRUE);
}

static void
give (LuForceRow *self, const char *verb, const char *name, GPtrArray *pieces, const char *rest)
{
  g_autofree char *start = lu_forces_dup_order (get_table (self), verb, name, pieces);
  g_autofree char *order = g_strconcat (start, rest, NULL);

  give_all (self, (const char *[]){ order, NULL });
}

static void
resize (gpointer data)
{
  LuForceRow *self = data;
  g_autoptr (GPtrArray) pieces = list_pieces (self);
  g_auto (GStrv) orders =
      pieces->len > 0 ? lu_forces_dup_resizing (get_table (self), pieces,
                                                gtk_spin_button_get_value_as_int (self->strength))
                      : NULL;

  self->pause = 0;
  give_all (self, (const char *const *) orders);
}

static void
on_strength_changed (LuForceRow *self)
{
  g_clear_handle_id (&self->pause, g_source_remove);
  self->pause = g_timeout_add_once (PAUSE_MILLISECONDS, resize, self);
}

static void
on_renamed (GtkWidget *widget, const char *const *answers)
{
  LuForceRow *self = LU_FORCE_ROW (widget);
  g_autoptr (GPtrArray) pieces = list_pieces (self);
  g_auto (GStrv) orders = lu_forces_dup_renaming (get_table (self), pieces, answers[0]);

  give_all (self, (const char *const *) orders);
}

static void
on_rename (GtkWidget *widget, const char *action, GVariant *unused)
{
  lu_dialog_ask (widget, _ ("Rename"), _ ("_Rename"),
                 (LuBlank[]){ { _ ("Name"), LU_FORCE_ROW (widget)->name }, { NULL } }, on_renamed);
}

static void
on_player_named (GtkWidget *widget, const char *const *answers)
{
  g_autoptr (GPtrArray) pieces = list_pieces (LU_FORCE_ROW (widget));

  if (answers[0][0] != '\0')
    give (LU_FORCE_ROW (widget), "command", answers[0], pieces, NULL);
}

/* An empty name is asked for. */
static void
on_command (GtkWidget *widget, const char *action, GVariant *player)
{
  const char *name = g_variant_get_string (player, NULL);

  if (name[0] != '\0')
    on_player_named (widget, &name);
  else
    lu_dialog_ask (widget, _ ("Give to a Player"), _ ("_Give"),
                   (LuBlank[]){ { _ ("Player’s name") }, { NULL } }, on_player_named);
}

static GPtrArray *
list_those (LuForceRow *self, gboolean mirrored)
{
  g_autoptr (GPtrArray) pieces = list_pieces (self);
  GPtrArray *found = g_ptr_array_new ();

  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    if (lu_piece_is_mirrored (piece) == mirrored)
      lu_pieces_add (found, piece);
  return found;
}

static void
on_place (GtkWidget *widget, const char *action, GVariant *unused)
{
  g_autoptr (GPtrArray) pieces = list_those (LU_FORCE_ROW (widget), FALSE);
  g_autofree char *who = lu_forces_dup_order (get_table (LU_FORCE_ROW (widget)), "", NULL, pieces);

  gtk_widget_activate_action (widget, "setup.place", "s", who);
}

static void
on_lift (GtkWidget *widget, const char *action, GVariant *unused)
{
  g_autoptr (GPtrArray) pieces = list_those (LU_FORCE_ROW (widget), TRUE);

  give (LU_FORCE_ROW (widget), "lift", NULL, pieces, NULL);
}

/* "body.box" and "body.unbox" are named after their orders. */
static void
on_box (GtkWidget *widget, const char *action, GVariant *unused)
{
  LuForceRow *self = LU_FORCE_ROW (widget);
  g_autoptr (GPtrArray) pieces = list_pieces (self);
  const char *verb = strchr (action, '.') + 1;

  give (self, verb, g_str_equal (verb, "box") ? self->name : NULL, pieces, NULL);
}

static void
on_give (GtkWidget *widget, const char *action, GVariant *order)
{
  give_all (LU_FORCE_ROW (widget), (const char *[]){ g_variant_get_string (order, NULL), NULL });
}

static void
on_remove (GtkWidget *widget, const char *action, GVariant *unused)
{
  g_autoptr (GPtrArray) pieces = list_pieces (LU_FORCE_ROW (widget));

  give (LU_FORCE_ROW (widget), "correct", NULL, pieces, " remove");
}

static void
fill_menu (GtkMenuButton *button, gpointer data)
{
  LuForceRow *self = data;
  g_autoptr (GPtrArray) pieces = list_pieces (self);
  g_autoptr (GMenuModel) menu =
      lu_force_menu_new (lu_session_get_battle (self->session), self->side, pieces);

  gtk_menu_button_set_menu_model (button, menu);
}

void
lu_force_row_update (LuForceRow *self)
{
  g_autoptr (GPtrArray) pieces = list_pieces (self);
  g_autofree char *subtitle =
      lu_force_describe (lu_session_get_battle (self->session), self->side, pieces);

  set_subtitle (self, subtitle, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->strength),
                          ((const LuPiece *) pieces->pdata[0])->body != NULL);
  if (self->pause != 0)
    return;
  gtk_spin_button_set_value (self->strength, pieces->len);
  g_clear_handle_id (&self->pause, g_source_remove);
}

static void
name_widget (LuForceRow *self, gpointer widget, const char *template)
{
  g_autofree char *label = lu_text_fill (template, "body", self->name, NULL);

  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

LuForceRow *
lu_force_row_new (LuSession *session, LuSide side, const char *name)
{
  g_autofree char *title = g_markup_escape_text (name, -1);
  LuForceRow *self = g_object_new (LU_TYPE_FORCE_ROW, "title", title, NULL);

  self->session = session;
  self->side = side;
  self->name = name;
  name_widget (self, self->strength, _ ("Strength of {body}"));
  name_widget (self, self->menu_button, _ ("More for {body}"));
  return self;
}

/* The window may be closed within the pause. */
static void
lu_force_row_unmap (GtkWidget *widget)
{
  LuForceRow *self = LU_FORCE_ROW (widget);
  gboolean is_due = self->pause != 0;

  g_clear_handle_id (&self->pause, g_source_remove);
  if (is_due)
    resize (self);
  GTK_WIDGET_CLASS (lu_force_row_parent_class)->unmap (widget);
}

static void
lu_force_row_finalize (GObject *object)
{
  g_clear_handle_id (&LU_FORCE_ROW (object)->pause, g_source_remove);
  G_OBJECT_CLASS (lu_force_row_parent_class)->finalize (object);
}

static void
lu_force_row_class_init (LuForceRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lu_force_row_finalize;
  widget_class->unmap = lu_force_row_unmap;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/setup/force-row.ui");
  gtk_widget_class_bind_template_child (widget_class, LuForceRow, strength);
  gtk_widget_class_bind_template_child (widget_class, LuForceRow, menu_button);
  gtk_widget_class_bind_template_callback (widget_class, on_strength_changed);
  gtk_widget_class_install_action (widget_class, "body.rename", NULL, on_rename);
  gtk_widget_class_install_action (widget_class, "body.remove", NULL, on_remove);
  gtk_widget_class_install_action (widget_class, "body.command", "s", on_command);
  gtk_widget_class_install_action (widget_class, "body.give", "s", on_give);
  gtk_widget_class_install_action (widget_class, "body.place", NULL, on_place);
  gtk_widget_class_install_action (widget_class, "body.lift", NULL, on_lift);
  gtk_widget_class_install_action (widget_class, "body.box", NULL, on_box);
  gtk_widget_class_install_action (widget_class, "body.unbox", NULL, on_box);
}

static void
lu_force_row_init (LuForceRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, fill_menu, self, NULL);
}
