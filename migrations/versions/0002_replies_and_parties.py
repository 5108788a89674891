"""What tells whether a reply has posted a result, and whom a running game awaits."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("announcements", sa.Column("interaction", sa.BigInteger))
    op.add_column("announcements", sa.Column("place", sa.Integer))
    op.add_column("announcements", sa.Column("token", sa.Text))
    op.add_column("games", sa.Column("awaits", sa.Text))
    op.add_column(
        "games", sa.Column("homeless", sa.Boolean, nullable=False, server_default=sa.false())
    )
