#include "app/field/lu-tool-bar.h"

#include "app/help/lu-citations.h"

#include <adwaita.h>

struct _LuToolBar
{
  GtkBox parent_instance;

  GtkLabel *hint;
  AdwBin *controls;
  GtkBox *buttons;
  GtkScrolledWindow *scroller;
  GtkWidget *camera;

  LuCanvas *canvas;
  GArray *offers;
};

G_DEFINE_FINAL_TYPE (LuToolBar, lu_tool_bar, GTK_TYPE_BOX)

static void
run (LuToolBar *self, void (*method) (LuTool *))
{
  g_autoptr (LuTool) tool = g_object_ref (lu_canvas_get_tool (self->canvas));

  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  method (tool);
}

static void
on_offer (GtkWidget *widget, const char *action, GVariant *index)
{
  LuToolBar *self = LU_TOOL_BAR (widget);
  const LuOffer *offer = g_variant_get_uint32 (index) < self->offers->len
                             ? &g_array_index (self->offers, LuOffer, g_variant_get_uint32 (index))
                             : NULL;

  if (offer != NULL && offer->run != NULL)
    run (self, offer->run);
  else if (offer != NULL)
    gtk_widget_activate_action (widget, "battle.press", "u", offer->key);
}

gboolean
lu_tool_bar_press (LuToolBar *self, guint key)
{
  g_autoptr (LuTool) tool = g_object_ref (lu_canvas_get_tool (self->canvas));

  LU_FOREACH (const LuOffer, offer, self->offers)
    if (offer->key == key && offer->run != NULL)
      {
        run (self, offer->run);
        return TRUE;
      }
  if (key != GDK_KEY_Escape)
    return LU_TOOL_GET_CLASS (tool)->press != NULL && LU_TOOL_GET_CLASS (tool)->press (tool, key);
  run (self, LU_TOOL_GET_CLASS (tool)->cancel);
  return TRUE;
}

static GtkWidget *
make_button (const LuOffer *offer, guint index)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "focus-on-click", FALSE, NULL);
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  g_autofree char *key = offer->key == GDK_KEY_Return   ? g_strdup (C_ ("key", "Enter"))
                         : offer->key == GDK_KEY_Escape ? g_strdup (C_ ("key", "Esc"))
                                                        : gtk_accelerator_get_label (offer->key, 0);

  gtk_box_append (GTK_BOX (content), gtk_label_new (offer->label));
  if (offer->key != 0)
    gtk_box_append (GTK_BOX (content), g_object_new (GTK_TYPE_LABEL, "label", key, "css-classes",
                                                     (const char *[]){ "key", NULL }, NULL));
  gtk_button_set_child (GTK_BUTTON (button), content);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  offer->label, -1);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "tool.offer");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  if (offer->suggested || offer->active)
    gtk_widget_add_css_class (button, offer->active ? "engaged" : "suggested-action");
  return button;
}

static void
fill_menu (GtkMenuButton *button, gpointer menu)
{
  gtk_menu_button_set_menu_model (button, menu);
}

/* Its popover takes longer to build than the field does to paint, so that waits for a click. */
static GtkWidget *
make_menu_button (const LuOffer *offer)
{
  GtkMenuButton *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "label", offer->label, "direction", GTK_ARROW_UP, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  offer->label, -1);
  gtk_menu_button_set_create_popup_func (button, fill_menu, g_object_ref (offer->menu),
                                         g_object_unref);
  return GTK_WIDGET (button);
}

static gboolean
has_same_button (const LuOffer *a, const LuOffer *b)
{
  return g_str_equal (a->label, b->label) && a->key == b->key && a->suggested == b->suggested
         && a->active == b->active && a->menu == b->menu;
}

/* A button that is replaced between a press and its release loses the click, so each stays for as
 * long as its offer does. */
static void
update_buttons (LuToolBar *self, GArray *old_offers)
{
  GtkWidget *last = NULL;
  GtkWidget *next = gtk_widget_get_first_child (GTK_WIDGET (self->buttons));

  for (guint i = 0; i < MAX (self->offers->len, old_offers->len); i++)
    {
      const LuOffer *offer =
          i < self->offers->len ? &g_array_index (self->offers, LuOffer, i) : NULL;
      GtkWidget *old = next;

      next = old != NULL ? gtk_widget_get_next_sibling (old) : NULL;
      if (old != NULL && offer != NULL
          && has_same_button (offer, &g_array_index (old_offers, LuOffer, i)))
        {
          last = old;
          continue;
        }
      if (old != NULL)
        gtk_box_remove (self->buttons, old);
      if (offer != NULL)
        {
          GtkWidget *fresh =
              offer->menu == NULL ? make_button (offer, i) : make_menu_button (offer);

          gtk_box_insert_child_after (self->buttons, fresh, last);
          last = fresh;
        }
    }
}

static void
update (LuToolBar *self)
{
  LuTool *tool = lu_canvas_get_tool (self->canvas);
  LuToolClass *tool_class = LU_TOOL_GET_CLASS (tool);
  g_autoptr (GArray) offers = lu_offers_new ();
  g_autofree char *hint = tool_class->describe (tool, offers);
  g_autoptr (GArray) old_offers = self->offers;
  GtkWidget *controls = tool_class->get_controls != NULL ? tool_class->get_controls (tool) : NULL;

  self->offers = g_steal_pointer (&offers);
  update_buttons (self, old_offers);
  lu_label_cite (self->hint, hint);
  if (adw_bin_get_child (self->controls) != controls)
    adw_bin_set_child (self->controls, controls);
}

void
lu_tool_bar_set_canvas (LuToolBar *self, LuCanvas *canvas)
{
  const LuBook *book = lu_session_get_battle (lu_canvas_get_session (canvas))->book;

  self->canvas = canvas;
  gtk_widget_set_visible (self->camera, lu_book_can_judge (book, LU_ORDER_UNDERLAY));
  g_signal_connect_object (canvas, "tool-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

static gboolean
scroll_to_end (gpointer adjustment)
{
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_upper (adjustment));
  return G_SOURCE_REMOVE;
}

/* The chief offer is the last, so it is the first that go out of sight. The row's width changes
 * while it is being laid out, when a viewport ignores a new value. */
static void
show_last (GtkAdjustment *adjustment)
{
  g_idle_add_full (G_PRIORITY_HIGH_IDLE, scroll_to_end, g_object_ref (adjustment), g_object_unref);
}

static void
lu_tool_bar_finalize (GObject *object)
{
  g_array_unref (LU_TOOL_BAR (object)->offers);
  G_OBJECT_CLASS (lu_tool_bar_parent_class)->finalize (object);
}

static void
lu_tool_bar_class_init (LuToolBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lu_tool_bar_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/little-umpire/ui/field/tool-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, LuToolBar, hint);
  gtk_widget_class_bind_template_child (widget_class, LuToolBar, controls);
  gtk_widget_class_bind_template_child (widget_class, LuToolBar, buttons);
  gtk_widget_class_bind_template_child (widget_class, LuToolBar, scroller);
  gtk_widget_class_bind_template_child (widget_class, LuToolBar, camera);
  gtk_widget_class_install_action (widget_class, "tool.offer", "u", on_offer);
}

static void
lu_tool_bar_init (LuToolBar *self)
{
  self->offers = lu_offers_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (gtk_scrolled_window_get_hadjustment (self->scroller), "changed",
                    G_CALLBACK (show_last), NULL);
}
