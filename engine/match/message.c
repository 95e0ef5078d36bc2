#include "engine/match/message.h"

#include "engine/maths/integer.h"
#include "engine/text/span.h"

enum { MAGIC = 'W' | 'R' << 8 | 'R' << 16 | 'N' << 24, LENGTH_SIZE = 2 };

// One description of each message serves to write it and to read it, so the two cannot differ.
struct coder {
    bool reading, invalid;
    struct wire_reader in;
    struct wire_writer out;
};

static uint64_t code_number(struct coder *coder, uint64_t value, size_t width)
{
    uint64_t read = 0;
    for (size_t i = 0; i < width; i++) {
        if (coder->reading) {
            read |= (uint64_t)wire_get(&coder->in, 1) << 8 * i;
        } else {
            wire_put(&coder->out, (uint8_t)(value >> 8 * i), 1);
        }
    }
    return coder->reading ? read : value;
}

// A field is as wide in the stream as its type.
#define CODE(coder, field) ((field) = code_number(coder, (uint64_t)(field), sizeof(field)))

static void require(struct coder *coder, bool condition)
{
    coder->invalid |= !condition;
}

static void code_slot(struct coder *coder, uint8_t *slot, bool optional)
{
    CODE(coder, *slot);
    require(coder, *slot < PLAYERS_MAX || (optional && *slot == NO_SLOT));
}

static void code_text(struct coder *coder, char *text, size_t size)
{
    size_t length = code_number(coder, strlen(text), 1);
    require(coder, length < size);
    for (size_t i = 0; i < length && !coder->invalid; i++) {
        uint8_t byte = (uint8_t)code_number(coder, (uint8_t)text[i], 1);
        text[i] = (char)(byte < ' ' || byte == 0x7f ? '?' : byte);
    }
}

// A game's name selects an installed module, so it must not be able to spell a path.
static void code_word(struct coder *coder, char word[ROSTER_NAME_SIZE])
{
    code_text(coder, word, ROSTER_NAME_SIZE);
    require(coder, span_is_name(span_of(word)));
}

static void code_rest(struct coder *coder, struct message *message, size_t size_max)
{
    struct wire_reader *in = &coder->in;
    if (!coder->reading) {
        for (size_t i = 0; i < message->size; i++) {
            wire_put(&coder->out, message->bytes[i], 1);
        }
    } else if (in->at <= in->size) {
        message->bytes = in->bytes + in->at;
        message->size = in->size - in->at;
        in->at = in->size;
    }
    require(coder, message->size > 0 && message->size <= size_max);
}

// Every version begins alike. Returns false if the rest is in a form that we do not know.
static bool code_version(struct coder *coder, struct message *message)
{
    require(coder, code_number(coder, MAGIC, 4) == MAGIC);
    message->version = (uint16_t)code_number(coder, PROTOCOL_VERSION, 2);
    if (message->version != PROTOCOL_VERSION && coder->in.at <= coder->in.size) {
        coder->in.at = coder->in.size;
    }
    return message->version == PROTOCOL_VERSION;
}

static void code_identity(struct coder *coder, struct match_identity *identity)
{
    CODE(coder, identity->id);
    CODE(coder, identity->epoch);
    code_slot(coder, &identity->host, true);
    CODE(coder, identity->provisional);
}

static void code_introduction(struct coder *coder, struct member *member)
{
    CODE(coder, member->key);
    CODE(coder, member->port);
    code_text(coder, member->name, sizeof member->name);
}

static void code_member(struct coder *coder, struct member *member)
{
    CODE(coder, member->state);
    require(coder, member->state <= MEMBER_HERE);
    CODE(coder, member->fresh);
    CODE(coder, member->address);
    code_introduction(coder, member);
}

static void code_level(struct coder *coder, struct level_label *level)
{
    CODE(coder, level->seed);
    CODE(coder, level->hash);
    CODE(coder, level->size);
    CODE(coder, level->text_size);
    CODE(coder, level->depth);
    CODE(coder, level->listed);
    CODE(coder, level->content);
    require(coder, level->size <= LEVEL_BUNDLE_SIZE_MAX && level->text_size <= level->size);
    code_word(coder, level->game);
    code_word(coder, level->mode);
    code_text(coder, level->title, sizeof level->title);
    code_text(coder, level->mods, sizeof level->mods);
}

static void code_terms(struct coder *coder, struct match_terms *terms)
{
    CODE(coder, terms->round);
    code_slot(coder, &terms->reference, true);
    CODE(coder, terms->locked);
    code_level(coder, &terms->level);
}

static void code_command(struct coder *coder, struct command *command)
{
    CODE(coder, command->sequence);
    CODE(coder, command->buttons);
    CODE(coder, command->stick_x);
    CODE(coder, command->stick_y);
    CODE(coder, command->turn);
    CODE(coder, command->seen_tick);
    CODE(coder, command->seen_lag);
}

static void code_start(struct coder *coder, struct message *message)
{
    CODE(coder, message->flag);
    CODE(coder, message->history.number);
    CODE(coder, message->history.present);
    for (int player = 0; player < PLAYERS_MAX; player++) {
        code_command(coder, &message->history.last[player]);
    }
}

static void code_portion(struct coder *coder, struct message *message)
{
    code_slot(coder, &message->slot, false);
    CODE(coder, message->portion.cargo);
    require(coder, message->portion.cargo <= CARGO_SNAPSHOT);
    CODE(coder, message->portion.tag);
    CODE(coder, message->portion.offset);
    require(coder, message->portion.offset <= LEVEL_BUNDLE_SIZE_MAX);
}

static void code_advert(struct coder *coder, struct advert *advert)
{
    CODE(coder, advert->id);
    CODE(coder, advert->port);
    CODE(coder, advert->players);
    require(coder, advert->port != 0 && advert->players <= PLAYERS_MAX);
    CODE(coder, advert->locked);
    code_text(coder, advert->leader, sizeof advert->leader);
    code_word(coder, advert->game);
    code_word(coder, advert->mode);
    code_text(coder, advert->title, sizeof advert->title);
}

static void code_message(struct coder *coder, struct message *message)
{
    switch (CODE(coder, message->type)) {
    case MESSAGE_GREETING:
        if (code_version(coder, message)) {
            code_identity(coder, &message->identity);
        }
        break;
    case MESSAGE_HELLO:
        if (code_version(coder, message)) {
            code_slot(coder, &message->slot, true);
            code_introduction(coder, &message->member);
        }
        break;
    case MESSAGE_BYE:
        CODE(coder, message->farewell);
        require(coder, message->farewell != FAREWELL_NONE);
        break;
    case MESSAGE_WELCOME:
    case MESSAGE_SAVE:
    case MESSAGE_KICK:
        code_slot(coder, &message->slot, false);
        break;
    case MESSAGE_MEMBER:
        code_slot(coder, &message->slot, false);
        code_member(coder, &message->member);
        break;
    case MESSAGE_TERMS:
        code_terms(coder, &message->terms);
        break;
    case MESSAGE_OFFER:
        code_level(coder, &message->terms.level);
        break;
    case MESSAGE_SYNC:
    case MESSAGE_READY:
    case MESSAGE_PONG:
        CODE(coder, message->number);
        break;
    case MESSAGE_START:
        code_start(coder, message);
        break;
    case MESSAGE_FETCH:
        code_portion(coder, message);
        break;
    case MESSAGE_CHUNK:
        code_portion(coder, message);
        CODE(coder, message->number);
        code_rest(coder, message, CHUNK_SIZE_MAX);
        break;
    case MESSAGE_COMMAND:
        code_command(coder, &message->command);
        break;
    case MESSAGE_TICK:
        code_rest(coder, message, TICK_CODE_SIZE_MAX);
        break;
    case MESSAGE_CHECK:
        CODE(coder, message->number);
        CODE(coder, message->hash);
        break;
    case MESSAGE_PING:
        CODE(coder, message->number);
        for (int slot = 0; slot < PLAYERS_MAX; slot++) {
            CODE(coder, message->pings[slot]);
        }
        break;
    case MESSAGE_LOCK:
        CODE(coder, message->flag);
        break;
    case MESSAGE_QUERY:
        code_version(coder, message);
        break;
    case MESSAGE_ADVERT:
        if (code_version(coder, message)) {
            code_advert(coder, &message->advert);
        }
        break;
    default:
        require(coder, message->type == MESSAGE_LEAVE);
    }
}

bool message_write(struct byte_queue *queue, const struct message *message)
{
    struct coder coder = {.out = {queue->bytes + queue->size, byte_queue_room(queue), LENGTH_SIZE}};
    struct message copy = *message;
    code_message(&coder, &copy);
    size_t size = coder.out.size;
    if (size > coder.out.capacity) {
        return false;
    }
    coder.out.size = 0;
    wire_put(&coder.out, size - LENGTH_SIZE, LENGTH_SIZE);
    queue->size += size;
    return true;
}

int message_read(const uint8_t *bytes, size_t size, struct message *message)
{
    if (size < LENGTH_SIZE) {
        return 0;
    }
    struct coder coder = {.reading = true, .in = {bytes, size, 0}};
    coder.in.size = LENGTH_SIZE + wire_get(&coder.in, LENGTH_SIZE);
    if (coder.in.size > FRAME_SIZE_MAX) {
        return -1;
    }
    if (coder.in.size > size) {
        return 0;
    }
    memset(message, 0, sizeof *message);
    code_message(&coder, message);
    return coder.invalid || !wire_is_finished(&coder.in) ? -1 : (int)coder.in.size;
}

const char *farewell_text(int farewell)
{
    static const char *const texts[] = {
        [FAREWELL_NONE] = "the connection was lost",
        [FAREWELL_VERSION] = "the other end runs another version of Warren",
        [FAREWELL_FULL] = "the match is full",
        [FAREWELL_LOCKED] = "the match is locked",
        [FAREWELL_NOT_LOCAL] = "the host admits only its own network (see --allow)",
        [FAREWELL_KICKED] = "removed by the host",
        [FAREWELL_NONSENSE] = "a message made no sense",
        [FAREWELL_FLOOD] = "too many messages",
        [FAREWELL_BEHIND] = "too far behind",
        [FAREWELL_REPLACED] = "connected again",
        [FAREWELL_CLOSING] = "the host has left",
        [FAREWELL_LEFT] = "left the match",
        [FAREWELL_BAD_SNAPSHOT] = "the match is of another version of this game",
    };
    return farewell < COUNT_OF(texts) ? texts[farewell] : "refused by the host";
}

void message_set_text(char *field, size_t field_size, const char *text, size_t length)
{
    if (length >= field_size) {
        length = field_size - 1;
        while (length > 0 && ((uint8_t)text[length] & 0xc0) == 0x80) {
            length--;
        }
    }
    memmove(field, text, length);
    field[length] = '\0';
}
