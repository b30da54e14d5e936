#include "app/solo/lu-lesson-card.h"

struct _LuLessonCard
{
  GtkBox parent_instance;

  GtkLabel *title, *text;
  GtkWidget *show_button;

  LuSession *session;
  LuLesson *lesson;
};

G_DEFINE_FINAL_TYPE (LuLessonCard, lu_lesson_card, GTK_TYPE_BOX)

static void
update_visibility (LuLessonCard *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self),
                          self->lesson != NULL && !lu_session_is_opening (self->session));
}

static void
update (LuLessonCard *self)
{
  g_autofree char *title = NULL;

  g_clear_pointer (&self->lesson, lu_lesson_free);
  self->lesson = lu_lesson_new (lu_session_get_battle (self->session));
  update_visibility (self);
  if (self->lesson == NULL)
    return;
  /* Translators: "2 of 7: Guns first". */
  title = g_strdup_printf (_ ("%d of %d: %s"), (int) self->lesson->topic + 1, LU_N_TOPICS,
                           lu_topic_get_title (self->lesson->topic));
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->text, self->lesson->text);
  gtk_widget_set_visible (self->show_button, self->lesson->order != NULL);
}

/* The end of a move is looked over first, as it is when the pupil ends it himself. */
static void
on_show (LuLessonCard *self)
{
  g_autofree char *order = g_strdup (self->lesson->order);

  if (g_str_equal (order, "end"))
    {
      gtk_widget_activate_action (GTK_WIDGET (self), "battle.end-move", NULL);
      return;
    }
  gtk_widget_activate_action (GTK_WIDGET (self), "battle.select", NULL);
  lu_session_give (self->session, order);
}

const LuLesson *
lu_lesson_card_get_lesson (LuLessonCard *self)
{
  return self->lesson;
}

void
lu_lesson_card_set_session (LuLessonCard *self, LuSession *session)
{
  self->session = session;
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "outlook-changed", G_CALLBACK (update_visibility), self,
                           G_CONNECT_SWAPPED);
  update (self);
}

static void
lu_lesson_card_finalize (GObject *object)
{
  g_clear_pointer (&LU_LESSON_CARD (object)->lesson, lu_lesson_free);
  G_OBJECT_CLASS (lu_lesson_card_parent_class)->finalize (object);
}

static void
lu_lesson_card_class_init (LuLessonCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lu_lesson_card_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/solo/lesson-card.ui");
  gtk_widget_class_bind_template_child (widget_class, LuLessonCard, title);
  gtk_widget_class_bind_template_child (widget_class, LuLessonCard, text);
  gtk_widget_class_bind_template_child (widget_class, LuLessonCard, show_button);
  gtk_widget_class_bind_template_callback (widget_class, on_show);
}

static void
lu_lesson_card_init (LuLessonCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
