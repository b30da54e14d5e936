#include "app/country/lu-country-controls.h"

#include "app/country/lu-pen.h"

typedef struct
{
  LuCountryControls *controls;
  GtkWidget *box;
  GtkEditable *entry;
  char *shown; /* so that a rounded size that is merely passed over is never entered */
} Field;

struct _LuCountryControls
{
  GtkBox parent_instance;

  GtkBox *kinds, *sizes;
  GtkEntry *name;
  GtkToggleButton *freehand, *corners, *heavy;
  GtkWidget *floor, *finish, *board, *delete;

  GtkToggleButton *pens[LU_N_FEATURE_KINDS];
  Field fields[LU_N_BLANKS];
};

G_DEFINE_FINAL_TYPE (LuCountryControls, lu_country_controls, GTK_TYPE_BOX)

static guint pressed_signal;
static guint entered_signal;

/* The caption is written before a field whose name would take too much room. */
static const struct
{
  const char *name, *caption;
  int characters;
} sizes[LU_N_BLANKS] = {
  [LU_BLANK_X] = { N_ ("X"), NULL, 8 },
  [LU_BLANK_Y] = { N_ ("Y"), NULL, 8 },
  [LU_BLANK_BREADTH] = { N_ ("Width"), N_ ("Size"), 8 },
  [LU_BLANK_DEPTH] = { N_ ("Depth"), N_ ("×"), 8 },
  [LU_BLANK_LENGTH] = { N_ ("Length"), NULL, 8 },
  [LU_BLANK_WIDTH] = { N_ ("Width"), NULL, 7 },
  [LU_BLANK_HEIGHT] = { N_ ("Height"), NULL, 7 },
};

static void
show_text (Field *field, const char *text)
{
  gtk_widget_set_visible (field->box, text != NULL);
  if (text == NULL || g_strcmp0 (text, field->shown) == 0)
    return;
  g_free (field->shown);
  field->shown = g_strdup (text);
  gtk_editable_set_text (field->entry, text);
}

static void
speak_of_maps (LuCountryControls *self)
{
  gtk_label_set_text (GTK_LABEL (self->floor), _ ("The map"));
  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self->board))), _ ("+ Contour"));
  gtk_widget_set_tooltip_text (self->board, _ ("Draw a Higher Contour Within This One (B)"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->board), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("+ Contour"), -1);
}

void
lu_country_controls_show (LuCountryControls *self, const LuCountryForm *form)
{
  for (int kind = 0; kind < LU_N_FEATURE_KINDS; kind++)
    {
      gtk_widget_set_visible (GTK_WIDGET (self->pens[kind]), lu_pen_is_offered (kind, form->unit));
      gtk_toggle_button_set_active (self->pens[kind], kind == form->kind);
      (kind == form->kind ? gtk_widget_add_css_class
                          : gtk_widget_remove_css_class) (GTK_WIDGET (self->pens[kind]), "engaged");
    }
  for (LuCountryBlank blank = LU_BLANK_X; blank < LU_N_BLANKS; blank++)
    {
      double size = form->sizes[blank];
      g_autofree char *text = isnan (size)         ? NULL
                              : form->name == NULL ? lu_length_format_long (size, form->unit)
                                                   : lu_length_format (size, form->unit);

      show_text (&self->fields[blank], text);
    }
  show_text (&self->fields[LU_BLANK_NAME], form->name);
  gtk_entry_set_placeholder_text (self->name, form->placeholder);

  gtk_widget_set_visible (self->floor, form->name == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->freehand), form->can_trace);
  gtk_toggle_button_set_active (self->freehand, form->freehand);
  gtk_widget_set_visible (GTK_WIDGET (self->corners), form->can_reshape);
  gtk_toggle_button_set_active (self->corners, form->by_corners);
  gtk_widget_set_visible (GTK_WIDGET (self->heavy), form->can_fortify);
  gtk_toggle_button_set_active (self->heavy, form->heavy);
  gtk_widget_set_visible (self->finish, form->can_finish);
  gtk_widget_set_visible (self->board, form->can_stack);
  if (lu_unit_is_of_map (form->unit))
    speak_of_maps (self);
  gtk_widget_set_visible (self->delete, form->can_delete);
}

void
lu_country_controls_focus (LuCountryControls *self, LuCountryBlank blank)
{
  while (blank < LU_N_BLANKS && !gtk_widget_get_visible (self->fields[blank].box))
    blank++;
  if (blank < LU_N_BLANKS)
    gtk_widget_grab_focus (GTK_WIDGET (self->fields[blank].entry));
}

static void
on_press (GtkWidget *widget, const char *action, GVariant *name)
{
  g_signal_emit (widget, pressed_signal, 0,
                 gdk_keyval_from_name (g_variant_get_string (name, NULL)));
}

/* The old text is put back first, and so stays if the new is refused. */
static void
on_leave (Field *field)
{
  g_autofree char *text = g_strdup (gtk_editable_get_text (field->entry));

  if (field->shown == NULL || g_str_equal (text, field->shown))
    return;
  gtk_editable_set_text (field->entry, field->shown);
  g_signal_emit (field->controls, entered_signal, 0, (guint) (field - field->controls->fields),
                 g_strstrip (text));
}

/* No key at all only takes the focus back to the field. */
static void
on_activate (Field *field)
{
  on_leave (field);
  g_signal_emit (field->controls, pressed_signal, 0, GDK_KEY_VoidSymbol);
}

static gboolean
on_key_pressed (Field *field, guint key)
{
  if (key == GDK_KEY_Escape)
    {
      gtk_editable_set_text (field->entry, field->shown);
      on_activate (field);
    }
  return key == GDK_KEY_Escape;
}

static void
watch (LuCountryControls *self, LuCountryBlank blank, GtkWidget *box, GtkWidget *entry)
{
  Field *field = &self->fields[blank];
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  *field = (Field){ self, box, GTK_EDITABLE (entry) };
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (on_activate), field);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_leave), field);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), field);
  gtk_widget_add_controller (entry, focus);
  gtk_widget_add_controller (entry, keys);
}

static void
add_size (LuCountryControls *self, LuCountryBlank blank)
{
  const char *name = _ (sizes[blank].name);
  const char *caption = sizes[blank].caption != NULL ? _ (sizes[blank].caption) : name;
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "width-chars", sizes[blank].characters, "tooltip-text", name,
                    "max-width-chars", sizes[blank].characters, NULL);

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", caption, "css-classes",
                                               (const char *[]){ "caption", NULL }, NULL));
  gtk_box_append (GTK_BOX (box), entry);
  gtk_box_append (self->sizes, box);
  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  watch (self, blank, box, entry);
}

static void
add_pen (LuCountryControls *self, const LuPenKey *pen)
{
  const char *label = lu_feature_get_label (pen->kind);
  /* Translators: a button's name and its key, as in "House (1)". */
  g_autofree char *tip = g_strdup_printf (_ ("%s (%c)"), label, g_ascii_toupper (pen->key));
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", gtk_label_new (label),
                                    "focus-on-click", FALSE, "tooltip-text", tip, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "country.press");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", gdk_keyval_name (pen->key));
  gtk_box_append (self->kinds, button);
  self->pens[pen->kind] = GTK_TOGGLE_BUTTON (button);
}

static void
lu_country_controls_finalize (GObject *object)
{
  for (LuCountryBlank blank = 0; blank < LU_N_BLANKS; blank++)
    g_free (LU_COUNTRY_CONTROLS (object)->fields[blank].shown);
  G_OBJECT_CLASS (lu_country_controls_parent_class)->finalize (object);
}

static void
lu_country_controls_class_init (LuCountryControlsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lu_country_controls_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/country/controls.ui");
  gtk_widget_class_bind_template_child (widget_class, LuCountryControls, kinds);
  gtk_widget_class_bind_template_child (widget_class, LuCountryControls, sizes);
  gtk_widget_class_bind_template_child (widget_class, LuCountryControls, name);
  gtk_widget_class_bind_template_child (widget_class, LuCountryControls, floor);
  gtk_widget_class_bind_template_child (widget_class, LuCountryControls, freehand);
  gtk_widget_class_bind_template_child (widget_class, LuCountryControls, corners);
  gtk_widget_class_bind_template_child (widget_class, LuCountryControls, heavy);
  gtk_widget_class_bind_template_child (widget_class, LuCountryControls, finish);
  gtk_widget_class_bind_template_child (widget_class, LuCountryControls, board);
  gtk_widget_class_bind_template_child (widget_class, LuCountryControls, delete);
  gtk_widget_class_install_action (widget_class, "country.press", "s", on_press);
  pressed_signal = g_signal_new ("pressed", LU_TYPE_COUNTRY_CONTROLS, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  entered_signal = g_signal_new ("entered", LU_TYPE_COUNTRY_CONTROLS, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_STRING);
}

static void
lu_country_controls_init (LuCountryControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < LU_N_FEATURE_KINDS; i++)
    add_pen (self, &lu_pen_keys[i]);
  watch (self, LU_BLANK_NAME, GTK_WIDGET (self->name), GTK_WIDGET (self->name));
  for (LuCountryBlank blank = LU_BLANK_X; blank < LU_N_BLANKS; blank++)
    add_size (self, blank);
}
