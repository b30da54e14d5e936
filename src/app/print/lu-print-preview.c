#include "app/print/lu-print-preview.h"

/* Pixels. */
#define MARGIN 12.0

#define JOINED (-1)

struct _LuPrintPreview
{
  GtkBox parent_instance;

  GtkDrawingArea *area;
  GtkLabel *position;

  const LuPages *pages;
  int page;
};

G_DEFINE_FINAL_TYPE (LuPrintPreview, lu_print_preview, GTK_TYPE_BOX)

static int
get_first (LuPrintPreview *self)
{
  return self->pages != NULL && self->pages->paint_joined != NULL && self->pages->count > 1 ? JOINED
                                                                                            : 0;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  LuPrintPreview *self = data;
  const LuPages *pages = self->pages;
  LuBox box = { MARGIN, MARGIN, width - 2 * MARGIN, height - 2 * MARGIN };
  double scale;

  if (pages == NULL || box.width <= 0 || box.height <= 0)
    return;
  if (self->page == JOINED)
    {
      pages->paint_joined (pages, cr, box);
      return;
    }
  scale = MIN (box.width / pages->size.x, box.height / pages->size.y);
  cairo_translate (cr, round ((width - pages->size.x * scale) / 2),
                   round ((height - pages->size.y * scale) / 2));
  cairo_scale (cr, scale, scale);
  cairo_rectangle (cr, 0, 0, pages->size.x, pages->size.y);
  lu_painter_ink (cr, &(LuStyle){ 0xffffffff, 0x909090ff, 2 / scale });
  cairo_rectangle (cr, 0, 0, pages->size.x, pages->size.y);
  cairo_clip (cr);
  pages->paint (pages, cr, self->page);
}

static void
show_page (LuPrintPreview *self, int page)
{
  int count = self->pages != NULL ? (int) self->pages->count : 1;
  g_autofree char *position = NULL;

  self->page = CLAMP (page, get_first (self), count - 1);
  position = g_strdup_printf (_ ("Sheet %d of %d"), self->page + 1, count);
  gtk_label_set_text (self->position, self->pages == NULL    ? ""
                                      : self->page == JOINED ? _ ("The sheets joined")
                                                             : position);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "preview.back", self->page > get_first (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "preview.forward", self->page + 1 < count);
  gtk_widget_queue_draw (GTK_WIDGET (self->area));
}

static void
on_turn (GtkWidget *widget, const char *action, GVariant *unused)
{
  LuPrintPreview *self = LU_PRINT_PREVIEW (widget);

  show_page (self, self->page + (g_str_equal (action, "preview.back") ? -1 : 1));
}

void
lu_print_preview_set_pages (LuPrintPreview *self, const LuPages *pages)
{
  self->pages = pages;
  show_page (self, JOINED);
}

static void
lu_print_preview_class_init (LuPrintPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/print/print-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, LuPrintPreview, area);
  gtk_widget_class_bind_template_child (widget_class, LuPrintPreview, position);
  gtk_widget_class_install_action (widget_class, "preview.back", NULL, on_turn);
  gtk_widget_class_install_action (widget_class, "preview.forward", NULL, on_turn);
}

static void
lu_print_preview_init (LuPrintPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->area, draw, self, NULL);
  show_page (self, 0);
}
