#include "steps/step_sequence.h"

static void follow(Sequence *sequence, const Command *command) {
    if (sequence->type->follow) {
        sequence->type->follow(sequence, command);
    }
}

void sequence_go_to(Sequence *sequence, guint index) {
    g_clear_pointer(&sequence->run, step_free);
    sequence->index = index;
    sequence->run = sequence->type->start(sequence);
    follow(sequence, NULL);
}

void sequence_begin_page(Sequence *sequence, const char *title) {
    Scene *scene = &sequence->base.scene;
    scene_begin(scene, SCENE_STEP, title);
    scene->step = (int)sequence->index + 1;
    scene->steps = (int)sequence->count;
}

static void sequence_enter(Activity *activity) {
    Sequence *sequence = (Sequence *)activity;
    if (!sequence->run) {
        sequence_go_to(sequence, sequence->index);
    }
}

static void sequence_send(Activity *activity, const Command *command) {
    Sequence *sequence = (Sequence *)activity;
    if (command->kind == COMMAND_RELOAD) {
        sequence_go_to(sequence, sequence->index);
    } else if (!step_is_left(sequence->run, command)) {
        sequence->run->send(sequence->run, command);
        follow(sequence, command);
    } else if (!sequence_is_at_last(sequence) && sequence->index + 1 != sequence->most) {
        sequence_go_to(sequence, sequence->index + 1);
    } else if (sequence->type->run_out) {
        sequence->type->run_out(sequence);
    } else {
        activity->finished = true;
    }
}

static void sequence_clear(Activity *activity) {
    Sequence *sequence = (Sequence *)activity;
    g_clear_pointer(&sequence->run, step_free);
    sequence->type->clear(sequence);
}

void *sequence_new(const SequenceType *type, const Tutor *tutor, size_t size) {
    g_assert(size >= sizeof(Sequence));
    static const ActivityType as_activity = {sequence_enter, sequence_send, sequence_clear};
    Sequence *sequence = activity_new(&as_activity, tutor, size);
    sequence->type = type;
    return sequence;
}
