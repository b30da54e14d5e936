#include "app/field/lu-field-page.h"

#include "app/country/lu-country-tool.h"
#include "app/field/lu-ruler-tool.h"
#include "app/files/lu-review-window.h"
#include "app/files/lu-save-banner.h"
#include "app/lu-menus.h"
#include "battle/lu-account.h"

#define ZOOM_STEP 1.4
#define PAN_PIXELS 80

typedef struct
{
  LuSession *session;
  LuFieldParts parts;
} LuFieldPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (LuFieldPage, lu_field_page, GTK_TYPE_BOX)

#define PROP_UNIT 1

static LuFieldPagePrivate *
get_private (gpointer self)
{
  return lu_field_page_get_instance_private (LU_FIELD_PAGE (self));
}

LuSession *
lu_field_page_get_session (gpointer self)
{
  return get_private (self)->session;
}

static LuCanvas *
get_canvas (gpointer self)
{
  return get_private (self)->parts.canvas;
}

static void
take_tool (gpointer self, LuTool *tool)
{
  LU_FIELD_PAGE_GET_CLASS (self)->take_tool (self, tool);
}

void
lu_field_page_commit_tool (gpointer self)
{
  g_autoptr (LuTool) tool = g_object_ref (lu_canvas_get_tool (get_canvas (self)));

  if (LU_TOOL_GET_CLASS (tool)->commit != NULL)
    LU_TOOL_GET_CLASS (tool)->commit (tool);
}

static void
on_give (GtkWidget *page, const char *action, GVariant *order)
{
  g_autofree char *text = g_variant_dup_string (order, NULL);

  /* The button that asked may be about to go, and would take the keys with it. */
  gtk_widget_grab_focus (page);
  lu_session_give (lu_field_page_get_session (page), text);
}

/* "battle.undo" and "battle.redo" are named after their orders. */
static void
on_step (GtkWidget *page, const char *action, GVariant *unused)
{
  lu_session_give (lu_field_page_get_session (page), strchr (action, '.') + 1);
}

static void
on_type (GtkWidget *page, const char *action, GVariant *start)
{
  const char *text = g_variant_get_string (start, NULL);

  lu_order_bar_begin (get_private (page)->parts.order_bar, text[0] != '\0' ? text : NULL);
}

static void
on_mend (GtkWidget *page, const char *action, GVariant *number)
{
  gtk_widget_grab_focus (page);
  lu_order_bar_mend (get_private (page)->parts.order_bar, g_variant_get_int32 (number));
}

/* A button or a menu item that stands for one of the tool's keys. */
static void
on_press (GtkWidget *page, const char *action, GVariant *key)
{
  gtk_widget_grab_focus (page);
  lu_tool_bar_press (get_private (page)->parts.tool_bar, g_variant_get_uint32 (key));
}

static void
on_select (GtkWidget *page, const char *action, GVariant *unused)
{
  take_tool (page, lu_tool_new_plain (get_canvas (page)));
}

static void
on_ruler (GtkWidget *page, const char *action, GVariant *unused)
{
  take_tool (page, lu_ruler_tool_new (get_canvas (page)));
}

static void
on_country (GtkWidget *page, const char *action, GVariant *unused)
{
  take_tool (page, lu_country_tool_new (get_canvas (page)));
}

static void
on_zoom (GtkWidget *page, const char *action, GVariant *steps)
{
  LuCanvas *canvas = get_canvas (page);
  LuView view = *lu_canvas_get_view (canvas);

  lu_view_zoom (&view, pow (ZOOM_STEP, g_variant_get_int32 (steps)),
                (LuVec){ view.width / 2, view.height / 2 });
  lu_canvas_set_view (canvas, &view);
}

static void
on_pan (GtkWidget *page, const char *action, GVariant *direction)
{
  LuCanvas *canvas = get_canvas (page);
  LuView view = *lu_canvas_get_view (canvas);
  int x = 0;
  int y = 0;

  g_variant_get (direction, "(ii)", &x, &y);
  lu_view_pan (&view, (LuVec){ -x * PAN_PIXELS, -y * PAN_PIXELS });
  lu_canvas_set_view (canvas, &view);
}

static void
on_fit (GtkWidget *page, const char *action, GVariant *unused)
{
  lu_canvas_fit (get_canvas (page));
}

static void
on_turn (GtkWidget *page, const char *action, GVariant *unused)
{
  lu_canvas_turn (get_canvas (page));
}

static void
on_review (GtkWidget *page, const char *action, GVariant *unused)
{
  lu_review_window_present (GTK_WINDOW (gtk_widget_get_root (page)),
                            lu_session_get_battle (lu_field_page_get_session (page)));
}

static const struct
{
  const char *name, *parameter;
  GtkWidgetActionActivateFunc activate;
} actions[] = {
  { "battle.give", "s", on_give },        { "battle.undo", NULL, on_step },
  { "battle.redo", NULL, on_step },       { "battle.type", "s", on_type },
  { "battle.mend", "i", on_mend },        { "battle.press", "u", on_press },
  { "battle.select", NULL, on_select },   { "battle.ruler", NULL, on_ruler },
  { "battle.country", NULL, on_country }, { "view.zoom", "i", on_zoom },
  { "view.pan", "(ii)", on_pan },         { "view.fit", NULL, on_fit },
  { "view.turn", NULL, on_turn },         { "battle.review", NULL, on_review },
};

/* A text entry sees each key before the page does, so letters and Ctrl+Z are safe to bind. */
static const LuKey common_keys[] = {
  { "<Control>z", "battle.undo" },
  { "<Control><Shift>z|<Control>y", "battle.redo" },
  { "slash|<Control>l", "battle.type", "''" },
  { "v", "battle.select" },
  { "F3", "battle.country" },
  { "r", "battle.ruler" },
  { "<Control>p", "battle.print", "''" },
  { "<Control>e", "battle.print", "'report'" },
  { "plus|equal|KP_Add|<Control>plus", "view.zoom", "1" },
  { "minus|KP_Subtract|<Control>minus", "view.zoom", "-1" },
  { "0|<Control>0", "view.fit" },
  { "<Control>r", "view.turn" },
  { "<Alt>Left", "view.pan", "(-1, 0)", TRUE },
  { "<Alt>Right", "view.pan", "(1, 0)", TRUE },
  { "<Alt>Up", "view.pan", "(0, -1)", TRUE },
  { "<Alt>Down", "view.pan", "(0, 1)", TRUE },
  { NULL },
};

static gboolean
on_key_pressed (GtkEventControllerKey *controller,
                guint key,
                guint code,
                GdkModifierType modifiers,
                GtkWidget *page)
{
  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;
  if (!gtk_widget_get_mapped (GTK_WIDGET (get_canvas (page))))
    return key == GDK_KEY_Escape && gtk_widget_activate_action (page, "battle.select", NULL);
  return lu_tool_bar_press (get_private (page)->parts.tool_bar,
                            key == GDK_KEY_KP_Enter ? GDK_KEY_Return : gdk_keyval_to_lower (key));
}

static void
add_shortcuts (GtkEventController *page_keys, GtkEventController *field_keys, const LuKey *keys)
{
  for (const LuKey *key = keys; key->trigger != NULL; key++)
    {
      GtkShortcut *shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (key->trigger),
                                                gtk_named_action_new (key->action));
      g_autoptr (GVariant) argument =
          key->argument != NULL ? g_variant_parse (NULL, key->argument, NULL, NULL, NULL) : NULL;

      gtk_shortcut_set_arguments (shortcut, argument);
      gtk_shortcut_controller_add_shortcut (
          GTK_SHORTCUT_CONTROLLER (key->field_only ? field_keys : page_keys), shortcut);
    }
}

void
lu_field_page_add_keys (LuFieldPage *self, const LuKey *keys)
{
  GtkEventController *offers = gtk_event_controller_key_new ();
  GtkEventController *first_keys = gtk_shortcut_controller_new ();
  GtkEventController *page_keys = gtk_shortcut_controller_new ();
  GtkEventController *field_keys = gtk_shortcut_controller_new ();

  /* A label with a link would take this key for moving its cursor. */
  gtk_event_controller_set_propagation_phase (first_keys, GTK_PHASE_CAPTURE);
  add_shortcuts (first_keys, NULL, (const LuKey[]){ { "<Control>f", "battle.list" }, { NULL } });
  gtk_widget_add_controller (GTK_WIDGET (self), first_keys);

  add_shortcuts (page_keys, field_keys, common_keys);
  add_shortcuts (page_keys, field_keys, keys);
  g_signal_connect (offers, "key-pressed", G_CALLBACK (on_key_pressed), self);
  /* The last to be added is asked first, and a tool may want the 0 of a count. */
  gtk_widget_add_controller (GTK_WIDGET (self), page_keys);
  gtk_widget_add_controller (GTK_WIDGET (self), offers);
  gtk_widget_add_controller (GTK_WIDGET (get_canvas (self)), field_keys);
}

static void
add_finish (GMenu *menu, const char *label, LuResult result)
{
  g_autofree char *order = g_strconcat ("finish ", lu_result_words[result], NULL);

  lu_menu_add (menu, label, "battle.give", g_variant_new_string (order));
}

/* This is how the window acknowledges an order: it is on the disk once it is counted here. */
static void
update_file (LuFieldPage *self)
{
  LuFieldPagePrivate *priv = get_private (self);
  guint n_saved = lu_autosave_count_saved (lu_session_get_autosave (priv->session));
  g_autofree char *file = g_filename_display_basename (lu_session_get_path (priv->session));
  /* Translators: under the battle's title; the last is the name of its file. */
  g_autofree char *saved = g_strdup_printf (
      ngettext ("%u entry saved · %s", "%u entries saved · %s", n_saved), n_saved, file);
  g_autofree char *path = g_filename_display_name (lu_session_get_path (priv->session));

  adw_window_title_set_subtitle (priv->parts.title, n_saved > 0 ? saved : file);
  gtk_widget_set_tooltip_text (GTK_WIDGET (priv->parts.title), path);
}

static void
update (LuFieldPage *self)
{
  LuFieldPagePrivate *priv = get_private (self);
  const LuTable *table = lu_session_get_table (priv->session);
  g_autofree char *title = lu_account_of_title (table);

  adw_window_title_set_title (priv->parts.title, title);
  g_object_notify (G_OBJECT (self), "unit");
  g_menu_remove_all (priv->parts.finish_menu);
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    {
      g_autofree char *label =
          g_strdup_printf (_ ("%s Has Won"), lu_table_get_side_name (table, side));

      add_finish (priv->parts.finish_menu, label, (LuResult) side);
    }
  add_finish (priv->parts.finish_menu, _ ("As a Draw"), LU_RESULT_DRAW);
}

/* Space, Enter and the arrows are the field's, and must not work the menu's button again. */
static void
on_menu_closed (GtkWidget *page)
{
  gtk_widget_grab_focus (page);
}

void
lu_field_page_set_up (LuFieldPage *self, LuSession *session, const LuFieldParts *parts)
{
  LuAutosave *autosave = lu_session_get_autosave (session);

  *get_private (self) = (LuFieldPagePrivate){ g_object_ref (session), *parts };
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (autosave, "changed", G_CALLBACK (update_file), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_menu_button_get_popover (parts->menu_button), "closed",
                           G_CALLBACK (on_menu_closed), self, G_CONNECT_SWAPPED);
  gtk_box_insert_child_after (GTK_BOX (self), lu_save_banner_new (autosave),
                              gtk_widget_get_first_child (GTK_WIDGET (self)));
  lu_canvas_set_session (parts->canvas, session);
  lu_tool_bar_set_canvas (parts->tool_bar, parts->canvas);
  lu_order_bar_set_canvas (parts->order_bar, parts->canvas);
  update (self);
  update_file (self);
}

/* The keyword of the battle's unit is a property, so that a menu can tick it. */
static void
lu_field_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  LuSession *session = get_private (object)->session;

  g_value_set_static_string (
      value, session != NULL ? lu_unit_words[lu_session_get_table (session)->unit] : "");
}

static void
lu_field_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  g_autofree char *order = g_strconcat ("unit ", g_value_get_string (value), NULL);
  LuSession *session = get_private (object)->session;

  if (!g_str_equal (g_value_get_string (value),
                    lu_unit_words[lu_session_get_table (session)->unit]))
    gtk_widget_activate_action (GTK_WIDGET (object), "battle.give", "s", order);
}

/* Its children borrow the session, so it goes only after they have. */
static void
lu_field_page_finalize (GObject *object)
{
  g_clear_object (&get_private (object)->session);
  G_OBJECT_CLASS (lu_field_page_parent_class)->finalize (object);
}

static void
lu_field_page_class_init (LuFieldPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lu_field_page_finalize;
  G_OBJECT_CLASS (klass)->get_property = lu_field_page_get_property;
  G_OBJECT_CLASS (klass)->set_property = lu_field_page_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_UNIT,
      g_param_spec_string ("unit", NULL, NULL, "",
                           G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_install_property_action (widget_class, "battle.unit", "unit");
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, actions[i].parameter,
                                     actions[i].activate);
  lu_field_page_class_add_naming_actions (widget_class);
  lu_field_page_class_add_scenario_actions (widget_class);
}

static void
lu_field_page_init (LuFieldPage *self)
{
}
