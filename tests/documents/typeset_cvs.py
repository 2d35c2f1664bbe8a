"""Seeded CVs in many page layouts, set with ReportLab, each with what must hold of its text."""

import io
import random
from dataclasses import dataclass
from xml.sax.saxutils import escape

from reportlab.lib.enums import TA_LEFT, TA_RIGHT
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Frame, Paragraph, Spacer, Table

TITLES = ["Clerk", "Site Manager", "Staff Nurse", "Senior Purchasing Officer", "Head of Customer Service", "Chef",
          "Assistant Warehouse Team Leader", "Welder", "Regional Learning and Development Business Partner",
          "Deputy Ward Sister", "Payroll Administrator", "Principal Structural Engineer"]
EMPLOYERS = ["Acme", "Northgate Building Society", "Larkspur Dental", "Brightwater Logistics Ltd", "Tollgate Inn",
             "Royal Borough of Kingsmead", "Fernbrook Partners", "Oakhill & Sons", "Harrow Lane Primary School",
             "Eastmoor University Hospitals Foundation Trust", "Quillfeather", "Pennine Freight"]
PLACES = ["Leeds", "York", "Hull", "Bath", "Milton Keynes", "Derby"]
WORDS = "orders stock with the team every week and kept records for audits while training new staff on site".split()
MONTHS = ["January", "March", "May", "June", "September", "November"]
ENTRY_STYLES = ["stacked", "right_dates", "gutter", "gutter_notes", "grid", "labels"]


@dataclass
class Role:
    title: str
    employer: str
    dates: str
    place: str
    duties: list


class Typesetter:
    def __init__(self, seed):
        self.random = pick = random.Random(seed)
        self.size = pick.choice([9, 10, 11])
        self.leading = self.size * pick.choice([1.15, 1.2, 1.35])
        self.plain, self.bold, self.italic = pick.choice([("Helvetica", "Helvetica-Bold", "Helvetica-Oblique"),
                                                          ("Times-Roman", "Times-Bold", "Times-Italic")])
        self.style = ENTRY_STYLES[seed % len(ENTRY_STYLES)]
        self.rail = pick.choice([None, "left", "right"])
        self.space = pick.choice([0.4, 0.8, 1]) * self.leading
        self.gutter = pick.choice([70, 95, 125])
        self.gutter_align = pick.choice([TA_LEFT, TA_LEFT, TA_RIGHT])
        self.ruled = pick.random() < (0.7 if self.style == "grid" else 0.25)
        self.centred = self.ruled and pick.random() < 0.4
        self.bullets = pick.random() < 0.8
        self.running = pick.random() < 0.5
        self.capitals = pick.random() < 0.5
        self.width = 345 if self.rail else 495
        self.roles = self.make_roles(pick.randint(2, 10))

    def make_roles(self, count):
        pick = self.random
        form = pick.choice(["{m} {y}", "{m:.3} {y}", "{y}", "0{n}/{y}"])
        ends = [form.format(m=pick.choice(MONTHS), n=pick.randint(1, 9), y=2024 - 2 * at) for at in range(count)]
        roles = []
        for at, (title, employer) in enumerate(zip(pick.sample(TITLES, count), pick.sample(EMPLOYERS, count))):
            duties = [" ".join([f"Duty{at}x{n}", *pick.choices(WORDS, k=pick.choice([2, 5, 9, 22]))])
                      for n in range(pick.randint(0, 5))]
            roles.append(Role(title, employer, f"{ends[at]} – {ends[at - 1] if at else 'Present'}",
                              pick.choice(PLACES), duties))
        return roles

    def text(self, words, font=None, align=TA_LEFT, bullet=None, grow=0):
        style = ParagraphStyle("", fontName=font or self.plain, fontSize=self.size + grow, alignment=align,
                               leading=self.leading + grow, leftIndent=12 if bullet else 0, splitLongWords=False)
        return Paragraph(escape(words), style, bulletText=bullet)

    def heading(self, words):
        return [Spacer(1, self.leading), self.text(words.upper() if self.capitals else words, self.bold, grow=2),
                Spacer(1, 3)]

    def row(self, cells, widths, padded=True):
        ruled = self.ruled and padded
        rules = [("GRID", (0, 0), (-1, -1), 0.5, "black")] if ruled else [("LEFTPADDING", (0, 0), (0, -1), 0)]
        padding = [(side, (0, 0), (-1, -1), 2 if ruled else 0) for side in ("TOPPADDING", "BOTTOMPADDING")]
        return Table([cells], [width or self.width - sum(widths) for width in widths],
                     style=[("VALIGN", (0, 0), (-1, -1), "MIDDLE" if ruled and self.centred else "TOP"),
                            *rules, *padding])

    def entry(self, role):
        title, employer = self.text(role.title, self.bold), self.text(role.employer, self.italic)
        duties = [self.text(duty, bullet="•" if self.bullets else None) for duty in role.duties]
        dates = self.text(role.dates, align=self.gutter_align)
        if self.style == "stacked":
            return [title, employer, self.text(role.dates), *duties]
        if self.style == "right_dates":
            return [self.row([title, self.text(role.dates, align=TA_RIGHT)], [0, self.gutter + 25], False),
                    self.row([employer, self.text(role.place, align=TA_RIGHT)], [0, self.gutter + 25], False), *duties]
        if self.style == "gutter":
            return [self.row([dates, [title, employer, *duties]], [self.gutter, 0])]
        if self.style == "gutter_notes":
            return [self.row([[dates, self.text(role.employer, self.italic, self.gutter_align)], [title, *duties]],
                             [self.gutter + 25, 0])]
        if self.style == "grid":
            return [self.row([self.text(role.dates), self.text(role.employer), self.text(role.title)],
                             [self.gutter, self.width / 3, 0])]
        return [self.row([self.text(label, align=self.gutter_align), value], [110, 0]) for label, value in
                [("Dates", self.text(role.dates)), ("Position held", title), ("Name of employer", employer),
                 *([("Main duties", duties)] if duties else [])]]

    def main_story(self):
        story = [self.text("Robin Ashdown", self.bold, grow=10), self.text("robin@example.com | 07700 900123"),
                 *self.heading("Profile"), self.text("Reliable " + " ".join(self.random.choices(WORDS, k=30))),
                 *self.heading("Work Experience")]
        for role in self.roles:
            story += self.entry(role)
            story += [] if self.ruled and self.style in ("grid", "gutter") else [Spacer(1, self.space)]
        return [*story, *self.heading("References"), self.text("Available on request")]

    def rail_story(self):
        story = [Spacer(1, self.random.choice([0, 7, 60]))]
        for name in self.random.sample(["Skills", "Languages", "Interests", "Education", "Tickets"], 3):
            story += self.heading(name)
            for at in range(self.random.choice([2, 4, 9, 25])):
                story.append(self.text(f"Rail{name} {at}", bullet="•" if self.bullets and name == "Skills" else None))
                if name == "Education" and at < 2:
                    story += [self.text(f"{1990 - 3 * at} – {1992 - 3 * at}"), Spacer(1, self.space)]
        return story

    def pdf(self):
        out = io.BytesIO()
        canvas = Canvas(out, pagesize=A4)
        flows = [(self.main_story(), 200 if self.rail == "left" else 50, self.width)]
        if self.rail:
            flows.append((self.rail_story(), 50 if self.rail == "left" else 415, 130))
        while any(story for story, _, _ in flows):
            for story, left, width in flows:
                Frame(left, 60, width, 720, 0, 0, 0, 0).addFromList(story, canvas)
            if self.running:
                canvas.setFont(self.plain, 8)
                canvas.drawString(50, 810, "Running header")
                canvas.drawCentredString(297, 30, f"Page {canvas.getPageNumber()}")
            canvas.showPage()
        canvas.save()
        return out.getvalue()

    def faults(self, text):
        """What is wrong with this reading of the CV: a broken value, or anything out of its place."""
        flat = text.replace("\n", " ")
        faults, last_end, first_start = [], 0, None
        for role in self.roles:
            duties = [] if self.style == "grid" else role.duties
            spans = {value: flat.find(value) for value in [role.title, role.employer, role.dates, *duties]}
            if broken := [value for value, at in spans.items() if at < 0]:
                return [f"broken: {value}" for value in broken]
            if min(spans.values()) < last_end:
                faults.append(f"mixed with the role before: {role.title}")
            if duties and spans[role.dates] > spans[duties[0]] + len(duties[0]) + 1:
                faults.append(f"dates inside the description: {role.title}")
            first_start = first_start or min(spans.values())
            last_end = max(at + len(value) for value, at in spans.items())
        return faults + [f"inside the work history: {stray}" for stray in ("Rail", "Running header", "Page ")
                         if stray in flat[first_start:last_end]]
