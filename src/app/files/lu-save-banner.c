#include "app/files/lu-save-banner.h"

struct _LuSaveBanner
{
  GtkBox parent_instance;

  GtkLabel *heading, *cause;
  GtkWidget *reload_button;
};

G_DEFINE_FINAL_TYPE (LuSaveBanner, lu_save_banner, GTK_TYPE_BOX)

static void
update (LuSaveBanner *self, LuAutosave *autosave)
{
  const GError *trouble = lu_autosave_get_trouble (autosave);

  gtk_widget_set_visible (GTK_WIDGET (self), trouble != NULL);
  if (trouble == NULL)
    return;
  gtk_label_set_text (self->heading,
                      lu_autosave_lacks_orders (autosave)
                          ? _ ("The latest orders are not saved")
                          : _ ("The file no longer holds the battle as it is shown"));
  gtk_label_set_text (self->cause, trouble->message);
  gtk_widget_set_visible (self->reload_button,
                          g_error_matches (trouble, LU_ERROR, LU_ERROR_CHANGED));
}

GtkWidget *
lu_save_banner_new (LuAutosave *autosave)
{
  LuSaveBanner *self = g_object_new (LU_TYPE_SAVE_BANNER, NULL);

  g_signal_connect_object (autosave, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self, autosave);
  return GTK_WIDGET (self);
}

static void
lu_save_banner_class_init (LuSaveBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/files/save-banner.ui");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
  gtk_widget_class_bind_template_child (widget_class, LuSaveBanner, heading);
  gtk_widget_class_bind_template_child (widget_class, LuSaveBanner, cause);
  gtk_widget_class_bind_template_child (widget_class, LuSaveBanner, reload_button);
}

static void
lu_save_banner_init (LuSaveBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
