"""What short texts say where they aren't content. In Chinese and Japanese a word here is a pair of characters."""

_BY_LANGUAGE = {
    "en": """© copyright reserved cookie cookies newsletter newsletters subscribe subscription sign login log privacy
        terms loading skip share follow facebook twitter linkedin instagram whatsapp related advertisement click comment
        comments reply cart email contact posted published updated getty photo image javascript browser contents tags
        tagged read reviews review also recommended popular latest trending recently viewed shipping returns author""",
    "de": """impressum datenschutz datenschutzerklärung vorbehalten anmelden registrieren abonnieren teilen folgen
        anzeige werbung klicken kommentar kommentare antworten warenkorb kontakt veröffentlicht aktualisiert foto bild
        quelle weiterlesen lesen schlagwörter ähnliche autor drucken versandkosten""",
    "fr": """réservés confidentialité connexion abonner abonnez abonnés partager partagez suivez publicité cliquez
        commentaire commentaires répondre panier publié lire auteur imprimer""",
    "es": """reservados privacidad suscríbete suscribirse sesión compartir comparte síguenos publicidad comentario
        comentarios responder carrito contacto publicado actualizado leer lee etiquetas relacionadas relacionados""",
    "pt": """privacidade assine inscreva compartilhar compartilhe partilhar publicidade comentário comentários carrinho
        contato atualizado leia""",
    "it": """riservati riservata accedi iscriviti abbonati condividi seguici pubblicità commento commenti rispondi
        carrello contatti pubblicato aggiornato leggi correlati""",
    "nl": """voorbehouden inloggen abonneer nieuwsbrief delen advertentie reactie reacties reageer winkelwagen
        gepubliceerd lees""",
    "sv da no": "prenumerera abonner annons annonce annonse kommentarer publicerad publisert läs læs",
    "pl cs": """zastrzeżone prywatności zaloguj udostępnij reklama komentarz komentarze odpowiedz koszyk czytaj zobacz
        fot vyhrazena přihlásit sdílet komentáře""",
    "tr": "saklıdır gizlilik abone paylaş reklam yorum yorumlar yanıtla güncelleme etiketler",
    "id vi": "bagikan iklan komentar baca terkait berlangganan",
    "ru uk": """защищены конфиденциальности войти подписаться подписывайтесь поделиться реклама комментарий комментарии
        комментариев ответить корзина опубликовано фото читайте теги автор поділитися коментарі підписатися""",
    "ar fa": "محفوظة الخصوصية اشترك شارك إعلان تعليق تعليقات التعليقات اقرأ تبلیغات دیدگاه",
    "hi": "विज्ञापन शेयर पढ़ें कमेंट सब्सक्राइब",
    "zh": """版权 版權 登录 登入 注册 註冊 订阅 訂閱 分享 广告 廣告 评论 評論 回复 回覆 举报 点赞 收藏 责编
        编辑 編輯 来源 來源 推荐 推薦 热门 熱門 扫码 转载 隐私 隱私""",
    "ja": "著作 転載 登録 購読 広告 返信 関連 人気 写真",
    "ko": "저작권자 무단 로그인 구독 공유 공유하기 광고 댓글 답글 관련기사 사진",
}
STOCK_WORDS = frozenset(word for words in _BY_LANGUAGE.values() for word in words.split())
