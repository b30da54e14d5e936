#include "app/staff/lu-debrief-view.h"

#include "app/staff/lu-map-view.h"
#include "app/staff/lu-staff-widgets.h"
#include "battle/lu-knowledge.h"
#include "draw/lu-exercise-scene.h"

struct _LuDebriefView
{
  GtkBox parent_instance;

  LuMapView *truth, *red_map, *blue_map;
  GtkDropDown *red_list, *blue_list;
  GtkAdjustment *position;
  GtkWidget *slider;
  GtkLabel *title;
  GtkScrolledWindow *scroller;
  GtkBox *news;

  LuSession *session;
  GArray *stages; /* NULL while the lists are being filled */
};

G_DEFINE_FINAL_TYPE (LuDebriefView, lu_debrief_view, GTK_TYPE_BOX)

/* The viewpoints of @side, in the order of its list. */
static GArray *
list_viewpoints (LuDebriefView *self, LuSide side)
{
  const LuBattle *battle = lu_session_get_battle (self->session);
  GArray *viewpoints = lu_table_list_viewpoints (battle->table, battle->book);

  for (guint i = viewpoints->len; i-- > 0;)
    if (g_array_index (viewpoints, LuViewpoint, i).side != side)
      g_array_remove_index (viewpoints, i);
  return viewpoints;
}

static LuTable *
dup_belief (LuDebriefView *self, const LuTable *truth, LuSide side, GtkDropDown *list)
{
  g_autoptr (GArray) viewpoints = list_viewpoints (self, side);

  return lu_table_dup_view (
      truth, lu_session_get_battle (self->session)->book,
      g_array_index (viewpoints, LuViewpoint,
                     MIN (gtk_drop_down_get_selected (list), viewpoints->len - 1)));
}

static void
show_maps (LuDebriefView *self, const LuTable *truth)
{
  LuMapView *maps[] = { self->truth, self->red_map, self->blue_map };
  LuTable *tables[] = { lu_table_copy (truth),
                        dup_belief (self, truth, LU_SIDE_RED, self->red_list),
                        dup_belief (self, truth, LU_SIDE_BLUE, self->blue_list), NULL };
  LuVec bounds[2];

  lu_tables_find_troops ((const LuTable *const *) tables, bounds);
  for (guint i = 0; i < G_N_ELEMENTS (maps); i++)
    {
      lu_map_view_take_table (maps[i], tables[i], lu_session_get_scan (self->session, NULL));
      lu_map_view_frame (maps[i], bounds[0], bounds[1]);
    }
}

static void
add_news (LuDebriefView *self, const LuTable *table, const LuNews *item, GtkSizeGroup *sides)
{
  GtkBox *row = lu_box_add_dated (self->news, item->time, item->text);
  GtkWidget *side = g_object_new (
      GTK_TYPE_LABEL, "label", lu_table_get_side_name (table, item->side), "xalign", 0.0, "yalign",
      0.0, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", 4, "max-width-chars", 12, "css-classes",
      (const char *[]){ lu_side_words[item->side], NULL }, NULL);

  if (item->is_ruling)
    gtk_widget_add_css_class (gtk_widget_get_last_child (GTK_WIDGET (row)), "bold");
  gtk_size_group_add_widget (sides, side);
  gtk_box_insert_child_after (row, side, gtk_widget_get_first_child (GTK_WIDGET (row)));
}

static void
show_news (LuDebriefView *self, const LuStage *stage)
{
  g_autoptr (GArray) news =
      lu_table_list_news (stage->table, lu_session_get_battle (self->session)->book, stage->after);
  g_autoptr (GtkSizeGroup) sides = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);

  lu_box_clear (self->news);
  if (news->len == 0)
    gtk_box_append (self->news, lu_paragraph_new (_ ("There is no news."), "dim-label"));
  LU_FOREACH (const LuNews, item, news)
    add_news (self, stage->table, item, sides);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
update (LuDebriefView *self)
{
  guint index = (guint) lround (gtk_adjustment_get_value (self->position));
  g_autofree char *title = NULL;
  const LuStage *stage;

  if (self->stages == NULL)
    return;
  stage = &g_array_index (self->stages, LuStage, MIN (index, self->stages->len - 1));
  title = lu_stage_dup_title (stage);
  gtk_label_set_text (self->title, title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->slider), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                  title, -1);
  show_maps (self, stage->table);
  show_news (self, stage);
}

/* The three are for comparing, so they always show the same ground. */
static void
on_moved (LuDebriefView *self, LuMapView *map)
{
  lu_map_view_follow (self->truth, map);
  lu_map_view_follow (self->red_map, map);
  lu_map_view_follow (self->blue_map, map);
}

static void
fill_list (LuDebriefView *self, GtkDropDown *list, LuSide side)
{
  const LuBattle *battle = lu_session_get_battle (self->session);
  g_autoptr (GArray) viewpoints = list_viewpoints (self, side);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  LU_FOREACH (const LuViewpoint, viewpoint, viewpoints)
    {
      g_autofree char *name = lu_viewpoint_dup_label (*viewpoint, battle->table, battle->book);

      g_ptr_array_add (names, g_strdup_printf (_ ("As %s Believed"), name));
    }
  lu_drop_down_fill (list, (const char *const *) names->pdata);
  gtk_drop_down_set_show_arrow (list, viewpoints->len > 1);
}

void
lu_debrief_view_show (LuDebriefView *self, LuSession *session)
{
  GArray *stages = lu_battle_list_stages (lu_session_get_battle (session));

  self->session = session;
  g_clear_pointer (&self->stages, g_array_unref);
  fill_list (self, self->red_list, LU_SIDE_RED);
  fill_list (self, self->blue_list, LU_SIDE_BLUE);
  gtk_adjustment_configure (self->position, 0, 0, stages->len - 1, 1, 1, 0);
  self->stages = stages;
  update (self);
  lu_map_view_fit (self->truth);
}

static void
on_step (GtkWidget *widget, const char *action, GVariant *step)
{
  GtkAdjustment *position = LU_DEBRIEF_VIEW (widget)->position;

  gtk_adjustment_set_value (position, round (gtk_adjustment_get_value (position))
                                          + g_variant_get_int32 (step));
}

static void
on_zoom (GtkWidget *widget, const char *action, GVariant *steps)
{
  lu_map_view_zoom (LU_DEBRIEF_VIEW (widget)->truth, g_variant_get_int32 (steps));
}

static void
on_fit (GtkWidget *widget, const char *action, GVariant *unused)
{
  lu_map_view_fit (LU_DEBRIEF_VIEW (widget)->truth);
}

static gboolean
lu_debrief_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (LU_DEBRIEF_VIEW (widget)->slider);
}

static void
lu_debrief_view_dispose (GObject *object)
{
  g_clear_pointer (&LU_DEBRIEF_VIEW (object)->stages, g_array_unref);
  G_OBJECT_CLASS (lu_debrief_view_parent_class)->dispose (object);
}

static void
lu_debrief_view_class_init (LuDebriefViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (LU_TYPE_MAP_VIEW);
  G_OBJECT_CLASS (klass)->dispose = lu_debrief_view_dispose;
  widget_class->grab_focus = lu_debrief_view_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/staff/debrief-view.ui");
  gtk_widget_class_bind_template_child (widget_class, LuDebriefView, truth);
  gtk_widget_class_bind_template_child (widget_class, LuDebriefView, red_map);
  gtk_widget_class_bind_template_child (widget_class, LuDebriefView, blue_map);
  gtk_widget_class_bind_template_child (widget_class, LuDebriefView, red_list);
  gtk_widget_class_bind_template_child (widget_class, LuDebriefView, blue_list);
  gtk_widget_class_bind_template_child (widget_class, LuDebriefView, position);
  gtk_widget_class_bind_template_child (widget_class, LuDebriefView, slider);
  gtk_widget_class_bind_template_child (widget_class, LuDebriefView, title);
  gtk_widget_class_bind_template_child (widget_class, LuDebriefView, news);
  gtk_widget_class_bind_template_child (widget_class, LuDebriefView, scroller);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_moved);
  gtk_widget_class_install_action (widget_class, "debrief.step", "i", on_step);
  gtk_widget_class_install_action (widget_class, "debrief.zoom", "i", on_zoom);
  gtk_widget_class_install_action (widget_class, "debrief.fit", NULL, on_fit);
}

static void
lu_debrief_view_init (LuDebriefView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lu_map_view_take_keys (self->truth, GTK_WIDGET (self));
}
