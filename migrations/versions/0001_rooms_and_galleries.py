"""Rooms with their ink and packs, and galleries with their pictures."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "rooms",
        sa.Column("code", sa.String, primary_key=True),
        sa.Column("epoch", sa.Integer, nullable=False),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("snapshot", sa.LargeBinary, nullable=False),
        sa.Column("touched", sa.Float, nullable=False),
    )
    op.create_table(
        "strokes",
        sa.Column(
            "room", sa.String, sa.ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("half", sa.String, primary_key=True),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("stroke", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "packs",
        sa.Column(
            "room", sa.String, sa.ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("items", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "galleries",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("room", sa.String, nullable=False),
        sa.Column("keepers", sa.String, nullable=False),
        sa.Column("masterpieces", sa.String, nullable=False),
        sa.Column("touched", sa.Float, nullable=False),
    )
    op.create_table(
        "pictures",
        sa.Column(
            "gallery",
            sa.String,
            sa.ForeignKey("galleries.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("hung", sa.Float, nullable=False),
        sa.Column("picture", sa.LargeBinary, nullable=False),
    )
