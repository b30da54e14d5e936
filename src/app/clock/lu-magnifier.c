#include "app/clock/lu-magnifier.h"

struct _LuMagnifier
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (LuMagnifier, lu_magnifier, ADW_TYPE_BIN)

static void
lu_magnifier_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));
  GtkRequisition size;
  graphene_point_t corner;
  float scale;

  gtk_widget_get_preferred_size (child, NULL, &size);
  scale = MIN ((float) MAX (width, 1) / size.width, (float) MAX (height, 1) / size.height);
  corner =
      GRAPHENE_POINT_INIT ((width - scale * size.width) / 2, (height - scale * size.height) / 2);
  gtk_widget_allocate (child, size.width, size.height, -1,
                       gsk_transform_scale (gsk_transform_translate (NULL, &corner), scale, scale));
}

static void
lu_magnifier_class_init (LuMagnifierClass *klass)
{
  GTK_WIDGET_CLASS (klass)->size_allocate = lu_magnifier_size_allocate;
}

static void
lu_magnifier_init (LuMagnifier *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}
